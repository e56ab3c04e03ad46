"""What allauth and Django say to a player, in their English, so that our catalogs have it too.

Ours come before theirs, which mix formal and familiar address, and have gaps.
"""

from rules.messages import say

BORROWED = (
    say("Email"),
    say("Email address"),
    say("Password"),
    say("Password (again)"),
    say("Current Password"),
    say("New Password"),
    say("New Password (again)"),
    say("Forgot your password?"),
    say("Change Password"),
    say("Set Password"),
    say("Sign Out"),
    say("Are you sure you want to sign out?"),
    say("Account Inactive"),
    say("This account is inactive."),
    say("The email address and/or password you specified are not correct."),
    say("Too many failed login attempts. Try again later."),
    say("Incorrect password."),
    say("Please type your current password."),
    say("You must type the same password each time."),
    say("You have signed out."),
    say("Password successfully changed."),
    say("Password successfully set."),
    say("Password Reset Email"),
    say("This field is required."),
    say("Enter a valid email address."),
    say("This password is too common."),
    say("Your password can’t be a commonly used password."),
)
