from typing import Any

from allauth.account.utils import filter_users_by_email
from django import forms
from django.contrib.auth.models import User

from rules.messages import say, translated


class NewEmailForm(forms.Form):
    email = forms.EmailField(
        label=say("New email"), max_length=254, widget=forms.EmailInput({"autocomplete": "email"})
    )

    def __init__(self, user: User, data: Any) -> None:
        super().__init__(data)
        self.user = user

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        if any(other != self.user for other in filter_users_by_email(email)):
            raise forms.ValidationError(translated(say("Another account has that address.")))
        return email
