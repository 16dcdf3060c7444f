#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
int once() {
  boost::asio::io_context io;
  int n = 0;
  boost::asio::post(io, [&] { ++n; });
  io.run();
  return n;
}

__global__ void fill(int *x) { *x = 1; }
