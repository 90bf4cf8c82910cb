"""The words of the swarm system, a module for each thing that is printed."""
