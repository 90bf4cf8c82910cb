"""A zine's file to its settings and parts, with every fault found."""
