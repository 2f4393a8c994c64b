"""What the dialogs that load later hold."""
