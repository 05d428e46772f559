"""The parts of an adventure as an author writes them. Each gives its `stored` shape from `schema`."""
