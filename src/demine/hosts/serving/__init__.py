"""What the hosts that are servers share."""
