"""PNGs, drawn on their own green felt so that they look alike in light and dark themes.

They are 720 pixels wide, twice a phone's chat column, with nothing written under 22 pixels high.
"""
