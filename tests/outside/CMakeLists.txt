# A project of its own, which install_test builds against the installed library.
cmake_minimum_required(VERSION 3.25)
project(Outside LANGUAGES CXX)

find_package(Stallscope 0.1 REQUIRED)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE Stallscope::Core)
