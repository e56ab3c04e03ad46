from django import template

from games.book.names import shown

register = template.Library()
register.filter("shown", shown)
