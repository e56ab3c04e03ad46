from urllib.parse import quote

from django import template
from django.template import Context
from django.urls import reverse

register = template.Library()


@register.simple_tag(takes_context=True)
def and_back(context: Context, route: str) -> str:
    """The address of an account's page, which then leads back to where its visitor was."""
    request = context["request"]
    is_worth_it = "/accounts/" not in request.path and request.path != "/"
    back = request.get_full_path() if is_worth_it else request.GET.get("next")
    return f"{reverse(route)}?next={quote(back)}" if back else reverse(route)
