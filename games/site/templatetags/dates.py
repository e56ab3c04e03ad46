from datetime import datetime

from django import template
from django.utils.dateformat import format as format_date
from django.utils.html import format_html
from django.utils.safestring import SafeString

from rules.messages import say

register = template.Library()


@register.filter
def day(moment: datetime) -> SafeString:
    """Only the browser knows its reader's time zone, and `dates.js` puts the date in it."""
    date, month, year, zone = (format_date(moment, letter) for letter in "jMYe")
    shown = say("{day} {month} {year} {zone}", day=date, month=month, year=year, zone=zone)
    return format_html('<time datetime="{}">{}</time>', moment.isoformat(timespec="seconds"), shown)
