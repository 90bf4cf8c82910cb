"""The words of the column system, a module for each thing that is printed."""
