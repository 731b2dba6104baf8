"""The pocket site: its builder, and what runs the app inside its service worker."""
