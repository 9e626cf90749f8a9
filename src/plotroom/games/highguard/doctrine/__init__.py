"""What the computer does. `stand` keeps all that can fire in the line, and never leaves. `prudent`
shelters carriers, pulls back ships to repair, and breaks off when it is losing or its raid is done.
"""
