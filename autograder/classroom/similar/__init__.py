"""Finds programs that are alike. It gives leads, not proof, and changes no grade."""
