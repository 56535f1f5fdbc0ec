"""What is handed out: the handout, the students' download, sites and the nbgrader course."""
