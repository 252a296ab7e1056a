"""What users ask for: a plain request in, events on a `Monitor`, and a plain result out.

An action prints nothing. It raises `InputError` or `OSError` for what it cannot use, and
`Cancelled` once its monitor is cancelled, from any thread. It leaves no process behind.
"""
