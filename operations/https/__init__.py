"""`stepmark serve --https`: with the school's own certificate, or through Caddy."""
