//! The engine's errors as Python's exceptions.

use kitchen_engine::Error;
use pyo3::exceptions::PyException;
use pyo3::{PyResult, create_exception};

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

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| match error {
            Error::Illegal(_) => IllegalActionError::new_err(error.to_string()),
            Error::Pack(_) => PackError::new_err(error.to_string()),
            Error::Save(message) => SaveError::new_err(message),
            Error::Request(message) => KitchenError::new_err(message),
        })
    }
}
