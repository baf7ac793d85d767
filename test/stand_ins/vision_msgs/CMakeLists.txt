cmake_minimum_required(VERSION 3.16)
project(vision_msgs)
set(dependencies geometry_msgs std_msgs)
include(../interfaces.cmake)
