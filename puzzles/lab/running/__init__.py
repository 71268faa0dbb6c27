"""Runs a program and judges it. Nothing here touches the database."""
