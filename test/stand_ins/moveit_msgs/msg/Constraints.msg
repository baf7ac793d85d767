JointConstraint[] joint_constraints
