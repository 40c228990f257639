//! The engine's errors as Python's exceptions.

use kitchen_engine::{Error, Refusal};
use pyo3::create_exception;
use pyo3::exceptions::PyException;
use pyo3::prelude::*;

create_exception!(
    kitchen,
    KitchenError,
    PyException,
    "The base of every error that Kitchen raises."
);
create_exception!(
    kitchen,
    IllegalActionError,
    KitchenError,
    "The rules forbid an action. Nothing changed."
);
create_exception!(
    kitchen,
    PackError,
    KitchenError,
    "A pack has mistakes, one to a line of the message."
);
create_exception!(kitchen, SaveError, KitchenError, "A save can't be read or written.");

/// The exception's `_why` has the reason alone, for screens with no room for the rule's number.
fn illegal(refusal: Refusal) -> PyErr {
    let error = IllegalActionError::new_err(refusal.to_string());
    Python::attach(|py| error.value(py).setattr("_why", refusal.why)).err().unwrap_or(error)
}

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| match error {
            Error::Illegal(refusal) => illegal(refusal),
            Error::Pack(_) => PackError::new_err(error.to_string()),
            Error::Save(message) => SaveError::new_err(message),
            Error::Request(message) => KitchenError::new_err(message),
        })
    }
}
