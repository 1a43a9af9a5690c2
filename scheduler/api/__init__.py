"""The HTTP interface."""

from keywright.scheduler.api.app import create_api

__all__ = ["create_api"]
