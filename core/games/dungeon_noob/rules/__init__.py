"""The rules, by section of the reference. They judge and draw; facts alone change the state."""
