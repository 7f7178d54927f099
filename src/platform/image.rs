//! Decoding, scaling and encoding pictures, all of which the browser does.

use js_sys::Promise;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, ImageBitmap};

/// The largest canvas that every browser gives.
const MAX_CANVAS_PIXELS: u32 = 4096 * 4096;
const MAX_CANVAS_SIDE: u32 = 16_384;

/// Decoded pixels, whose memory is given back as soon as it is dropped.
pub struct Image {
    /// A bitmap, an `<img>` or a canvas. `drawImage` takes them alike.
    source: JsValue,
    pub width: u32,
    pub height: u32,
}

impl Image {
    /// Decodes off the page's thread, and turns a photo upright. It can't read SVG.
    pub async fn decode(file: &Blob) -> Option<Self> {
        let decoding = window().create_image_bitmap_with_blob(file).ok()?;
        let bitmap = ImageBitmap::from(JsFuture::from(decoding).await.ok()?);
        Some(Self::new(bitmap.width(), bitmap.height(), bitmap.into()))
    }

    /// Loads it as an `<img>` outside the page, where an SVG runs no script and fetches nothing.
    pub async fn load(url: &str) -> Option<Self> {
        let image = HtmlImageElement::new().ok()?;
        image.set_src(url);
        JsFuture::from(image.decode()).await.ok()?;
        let (width, height) = (image.natural_width(), image.natural_height());
        Some(Self::new(width, height, image.into()))
    }

    /// From a `blob:` address, an SVG with HTML in it would make a canvas unreadable.
    pub async fn of_svg(text: &str) -> Option<Self> {
        let text = js_sys::encode_uri_component(text);
        Self::load(&format!(
            "data:image/svg+xml;charset=utf-8,{}",
            String::from(text)
        ))
        .await
    }

    fn new(width: u32, height: u32, source: JsValue) -> Self {
        Self {
            source,
            width: width.max(1),
            height: height.max(1),
        }
    }

    /// A part of it (left, top, width and height, in fractions) at another size.
    ///
    /// Browsers skip pixels when they shrink by more than half, so it goes by halves. A decoded
    /// file that is enlarged keeps sharp pixels.
    pub async fn scaled(&self, part: [f64; 4], width: u32, height: u32) -> Option<Self> {
        let available = f64::from(self.width) * part[2];
        let fits = |times: u32| {
            (width * height).saturating_mul(times * times) <= MAX_CANVAS_PIXELS
                && width.max(height) * times <= MAX_CANVAS_SIDE
        };
        let mut times = 1;
        while f64::from(width * times * 2) < available && fits(times * 2) {
            times *= 2;
        }
        let mut image = self.drawn(part, width * times, height * times)?;
        while times > 1 {
            times /= 2;
            super::time::next_turn().await;
            image = image.drawn([0.0, 0.0, 1.0, 1.0], width * times, height * times)?;
        }
        Some(image)
    }

    fn drawn(&self, [left, top, across, down]: [f64; 4], width: u32, height: u32) -> Option<Self> {
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        canvas.set_width(width);
        canvas.set_height(height);
        let target = Self::new(width, height, canvas.into());
        // The whole is drawn, overhanging: browsers misplace a source rectangle in a turned photo.
        let (width, height) = (f64::from(width) / across, f64::from(height) / down);
        let (x, y) = (-left * width, -top * height);
        let (pen, source) = (target.pen()?, self.source.unchecked_ref());
        let is_bitmap = self.source.is_instance_of::<ImageBitmap>();
        pen.set_image_smoothing_enabled(!is_bitmap || width <= self.width.into());
        let drawn = pen.draw_image_with_image_bitmap_and_dw_and_dh(source, x, y, width, height);
        drawn.ok().map(|()| target)
    }

    fn canvas(&self) -> Option<&HtmlCanvasElement> {
        self.source.dyn_ref()
    }

    fn pen(&self) -> Option<CanvasRenderingContext2d> {
        Some(self.canvas()?.get_context("2d").ok()??.unchecked_into())
    }

    /// RGBA, row by row, of an image that [`scaled`](Self::scaled) made.
    pub fn pixels(&self) -> Option<Vec<u8>> {
        let (width, height) = (self.width.into(), self.height.into());
        let pixels = self.pen()?.get_image_data(0.0, 0.0, width, height).ok()?;
        Some(pixels.data().0)
    }

    /// The same image with white behind it, where a JPEG would have black.
    pub fn on_white(self) -> Option<Self> {
        let pen = self.pen()?;
        pen.set_global_composite_operation("destination-over")
            .ok()?;
        pen.set_fill_style_str("white");
        pen.fill_rect(0.0, 0.0, self.width.into(), self.height.into());
        Some(self)
    }

    /// A file of an image that [`scaled`](Self::scaled) made: a PNG, if the browser can't write that type.
    pub async fn encode(&self, media_type: &str, quality: f64) -> Option<Blob> {
        let canvas = self.canvas()?;
        let quality = quality.into();
        let encoded = Promise::new(&mut |resolve, _| {
            let begun =
                canvas.to_blob_with_type_and_encoder_options(&resolve, media_type, &quality);
            if begun.is_err() {
                let _ = resolve.call0(&JsValue::NULL);
            }
        });
        JsFuture::from(encoded).await.ok()?.dyn_into().ok()
    }
}

impl Drop for Image {
    fn drop(&mut self) {
        if let Some(canvas) = self.canvas() {
            canvas.set_width(0);
        } else if let Some(bitmap) = self.source.dyn_ref::<ImageBitmap>() {
            bitmap.close();
        }
    }
}
