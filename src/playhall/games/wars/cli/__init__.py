"""`playhall wars ...`"""
