"""The HTTP interface."""

from keywright.scheduler.api.app import create_app

__all__ = ["create_app"]
