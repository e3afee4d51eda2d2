//! Work on Bevy's task pool, held as an `Option<Task>`. Dropping the task abandons it.

use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};

pub fn start<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<Task<T>> {
    Some(AsyncComputeTaskPool::get().spawn(async move { work() }))
}

/// The result, once, when it is ready.
pub fn finished<T>(task: &mut Option<Task<T>>) -> Option<T> {
    check_ready(task.as_mut()?).inspect(|_| *task = None)
}

pub fn is_running<T>(task: &Option<Task<T>>) -> bool {
    task.as_ref().is_some_and(|task| !task.is_finished())
}
