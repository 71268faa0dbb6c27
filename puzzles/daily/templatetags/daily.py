from django import template

from puzzles.daily import queries

register = template.Library()
register.filter("is_playable", queries.is_playable)
