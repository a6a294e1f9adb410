"""The parts of the lab that are about Orchard alone."""
