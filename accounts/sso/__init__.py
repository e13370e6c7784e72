"""Single sign-on. django-allauth speaks OpenID Connect; whose account that opens is decided here."""
