#include <Eigen/Core>
#include <Eigen/LU>
Eigen::Vector3f solve(const Eigen::Matrix3f &a, const Eigen::Vector3f &b) { return a.inverse() * b; }

__global__ void fill(int *x) { *x = 1; }
