"""The rules, one module to a subject. They judge and draw; facts alone change the state."""
