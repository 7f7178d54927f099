//! The browser's `Intl`: plural rules, and the ways that a language writes numbers and dates.

use js_sys::{
    Array, Date, Function,
    Intl::{DateTimeFormat, NumberFormat, PluralRules},
    JSON, Object,
};
use tilework_engine::{Day, slide::stats::Timestamp};
use wasm_bindgen::{JsCast, JsValue};

pub struct Numbers {
    plurals: PluralRules,
    format: Function,
}

impl Numbers {
    pub fn new(locale: &str) -> Self {
        let (locales, options) = (Array::of1(&locale.into()), Object::new());
        Self {
            plurals: PluralRules::new(&locales, &options),
            format: NumberFormat::new(&locales, &options).format(),
        }
    }

    /// `zero`, `one`, `two`, `few`, `many` or `other`.
    pub fn plural_category(&self, count: u64) -> String {
        self.plurals.select(count as f64).into()
    }

    pub fn write(&self, number: u64) -> String {
        call(&self.format, &(number as f64).into())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum DateStyle {
    /// In figures.
    Day,
    /// In figures, where the player is.
    Moment,
    DayInWords,
    Month,
    Weekday,
    WeekdayLetter,
}

pub struct Dates(Function);

impl Dates {
    pub fn new(locale: &str, style: DateStyle) -> Self {
        let options = match style {
            DateStyle::Day => {
                r#"{"year":"numeric","month":"2-digit","day":"2-digit","timeZone":"UTC"}"#
            }
            DateStyle::Moment => r#"{"dateStyle":"short","timeStyle":"medium"}"#,
            DateStyle::DayInWords => r#"{"dateStyle":"full","timeZone":"UTC"}"#,
            DateStyle::Month => r#"{"month":"long","year":"numeric","timeZone":"UTC"}"#,
            DateStyle::Weekday => r#"{"weekday":"long","timeZone":"UTC"}"#,
            DateStyle::WeekdayLetter => r#"{"weekday":"narrow","timeZone":"UTC"}"#,
        };
        let options = JSON::parse(options).unwrap_or_default();
        Self(DateTimeFormat::new(&Array::of1(&locale.into()), options.unchecked_ref()).format())
    }

    pub fn write_day(&self, day: Day) -> String {
        call(&self.0, &Date::parse(&day.to_string()).into())
    }

    /// Empty for a moment past the range of dates.
    pub fn write_moment(&self, moment: Timestamp) -> String {
        call(&self.0, &(moment as f64).into())
    }
}

fn call(format: &Function, value: &JsValue) -> String {
    let text = format.call1(&JsValue::NULL, value);
    text.ok()
        .and_then(|text| text.as_string())
        .unwrap_or_default()
}
