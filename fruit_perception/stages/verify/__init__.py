"""Verify: is it a fruit, is it sound, and is it still on the plant?"""
