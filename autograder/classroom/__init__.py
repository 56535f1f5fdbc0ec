"""Grades a whole class.

download -> intake -> one job each -> pool or cluster -> store -> grades -> sheets, pages
"""
