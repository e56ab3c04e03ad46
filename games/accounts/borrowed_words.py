"""What allauth says to a player, in its own English, so that our catalogs have it too.

They come before allauth's, which mix formal and familiar address, and lack some languages.
"""

from rules.messages import say

FROM_ALLAUTH = (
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
    say("A user is already registered with this email address."),
    say("The email address and/or password you specified are not correct."),
    say("Too many failed login attempts. Try again later."),
    say("Incorrect password."),
    say("Please type your current password."),
    say("You must type the same password each time."),
    say("You have signed out."),
    say("Password successfully changed."),
    say("Password successfully set."),
    say("Password Reset Email"),
)
