//! The WebAssembly is compiled for size, which unrolls no loop. The evaluator's few hot ones ask for it here.

/// A `for` loop over the values listed, written out.
macro_rules! unrolled {
    (for $index:pat in [$($value:literal)*] $body:block) => {
        $({
            let $index = $value;
            $body
        })*
    };
}

pub(super) use unrolled;
