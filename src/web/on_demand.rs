//! Code that is fetched when it is first needed. `scripts/build` cuts the page's module at the functions
//! that [`on_demand`] defines: whatever only they can reach goes into a module of its own.

/// The module did not arrive. The next call tries again.
pub struct Unfetched;

#[cfg(split)]
impl From<wasm_split_helpers::SplitLoaderError> for Unfetched {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

/// Defines `async fn $name() -> Result<$type, Unfetched>`, which fetches `$module` and gives `$value`.
/// In a build that is not cut, it gives it at once.
macro_rules! on_demand {
    ($module:ident: fn $name:ident() -> $type:ty = $value:expr) => {
        #[cfg(split)]
        #[wasm_split_helpers::wasm_split($module, fallible)]
        fn $name() -> Result<$type, $crate::on_demand::Unfetched> {
            Ok($value)
        }

        #[cfg(not(split))]
        async fn $name() -> Result<$type, $crate::on_demand::Unfetched> {
            Ok($value)
        }
    };
}
pub(crate) use on_demand;
