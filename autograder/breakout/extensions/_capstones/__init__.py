"""What the capstones' checks share."""
