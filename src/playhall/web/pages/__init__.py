"""The site's pages, a module for each part of it."""
