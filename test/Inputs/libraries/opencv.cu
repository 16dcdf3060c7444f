#include <opencv2/core.hpp>
double total(const cv::Mat_<float> &m) { return cv::sum(m.t() * m)[0]; }

__global__ void fill(int *x) { *x = 1; }
