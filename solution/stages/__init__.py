"""The solution as it stands after each stage.

Each file is whole, so that it can be shown in a lecture or given to a student who is stuck.
"""
