"""The SSH server and guests' connections. There is no UI code here."""
