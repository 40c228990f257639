"""Builds Kitchen for Windows, and checks it under Wine."""
