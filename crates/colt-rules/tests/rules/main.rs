mod forecast;
mod playouts;
mod scene;
