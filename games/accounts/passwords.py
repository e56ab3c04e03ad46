from django.contrib.auth.password_validation import MinimumLengthValidator

from rules.messages import plural, translated


class LongEnough(MinimumLengthValidator):
    """Its words can't simply be borrowed, since Django has another way of naming parameters."""

    def get_error_message(self) -> str:
        message = plural(
            "This password is too short. It must contain at least {n} character.",
            "This password is too short. It must contain at least {n} characters.",
            self.min_length,
        )
        return translated(message)

    def get_help_text(self) -> str:
        return plural(
            "Your password must contain at least {n} character.",
            "Your password must contain at least {n} characters.",
            self.min_length,
        )
