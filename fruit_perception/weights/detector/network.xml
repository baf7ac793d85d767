<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="images" type="Parameter" version="opset1">
			<data shape="1,3,?,?" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="images">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="/model.13/Constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_15_output_0" />
			</output>
		</layer>
		<layer id="2" name="/model.0/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="8" size="4" />
			<output>
				<port id="0" precision="FP32" names="/model.0/Constant_output_0" />
			</output>
		</layer>
		<layer id="3" name="/model.0/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/Sub_output_0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="/model.0/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12" size="4" />
			<output>
				<port id="0" precision="FP32" names="/model.0/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="5" name="/model.0/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/Div_output_0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="/model.0/Div/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="7" name="/model.0/Div/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="20" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="8" name="/model.0/Div/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="9" name="/model.0/Div/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="20" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="10" name="/model.0/Div/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="Constant_35658" type="Const" version="opset1">
			<data element_type="i8" shape="32, 3, 3, 3" offset="24" size="864" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="Convert_35659" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="Constant_35660" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="888" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="/model.0/stem/stem.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="/model.0/stem/stem.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="onnx::Conv_728" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="1016" size="128" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_728">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="ShapeOf_17" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="ShapeOf_9" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="ShapeOf_10" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="Subtract_13" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="Broadcast_14" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="Concat_18" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="Reshape_19" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="/model.0/stem/stem.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/stem/stem.0/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="/model.0/stem/stem.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/stem/stem.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="/model.0/stem/stem.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="29" name="/model.0/stem/stem.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1164" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="30" name="/model.0/stem/stem.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="31" name="/model.0/stem/stem.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1164" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="32" name="/model.0/stem/stem.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="Constant_35662" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="1168" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="Convert_35663" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="Constant_35664" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="10384" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="/model.0/blocks.0/blocks.0.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="/model.0/blocks.0/blocks.0.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="onnx::Conv_731" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="10512" size="128" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_731">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="Constant_27" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="ShapeOf_33" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="ShapeOf_25" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="ShapeOf_26" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="Constant_28" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="Subtract_29" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="Broadcast_30" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="Concat_34" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="Reshape_35" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="/model.0/blocks.0/blocks.0.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.0/blocks.0.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="/model.0/blocks.0/blocks.0.0/bn1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.0/blocks.0.0/bn1/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="/model.0/blocks.0/blocks.0.0/bn1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="51" name="/model.0/blocks.0/blocks.0.0/bn1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10640" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="52" name="/model.0/blocks.0/blocks.0.0/bn1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="53" name="/model.0/blocks.0/blocks.0.0/bn1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10640" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="54" name="/model.0/blocks.0/blocks.0.0/bn1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="Constant_35666" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 1, 1" offset="10644" size="1024" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="Convert_35667" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="Constant_35668" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="11668" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="/model.0/blocks.0/blocks.0.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="/model.0/blocks.0/blocks.0.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="onnx::Conv_734" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="11796" size="128" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_734">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="Constant_43" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="ShapeOf_49" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="ShapeOf_41" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="ShapeOf_42" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="Constant_44" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="Subtract_45" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="Broadcast_46" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="Concat_50" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Reshape_51" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="/model.0/blocks.0/blocks.0.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.0/blocks.0.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="/model.0/blocks.0/blocks.0.1/bn1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.0/blocks.0.1/bn1/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="/model.0/blocks.0/blocks.0.1/bn1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="73" name="/model.0/blocks.0/blocks.0.1/bn1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11924" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="74" name="/model.0/blocks.0/blocks.0.1/bn1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="75" name="/model.0/blocks.0/blocks.0.1/bn1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11924" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="76" name="/model.0/blocks.0/blocks.0.1/bn1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="Constant_35670" type="Const" version="opset1">
			<data element_type="i8" shape="96, 32, 3, 3" offset="11928" size="27648" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="Convert_35671" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Constant_35672" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="39576" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="/model.0/blocks.1/blocks.1.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="/model.0/blocks.1/blocks.1.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="onnx::Conv_737" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="39960" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_737">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="Constant_59" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="ShapeOf_65" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="ShapeOf_57" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="ShapeOf_58" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="Constant_60" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="Subtract_61" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="Broadcast_62" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="Concat_66" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="Reshape_67" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="/model.0/blocks.1/blocks.1.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.1/blocks.1.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="/model.0/blocks.1/blocks.1.0/bn1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.1/blocks.1.0/bn1/act/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="/model.0/blocks.1/blocks.1.0/bn1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="95" name="/model.0/blocks.1/blocks.1.0/bn1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="40344" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="96" name="/model.0/blocks.1/blocks.1.0/bn1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="97" name="/model.0/blocks.1/blocks.1.0/bn1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="40344" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="98" name="/model.0/blocks.1/blocks.1.0/bn1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Constant_35674" type="Const" version="opset1">
			<data element_type="i8" shape="64, 96, 1, 1" offset="40348" size="6144" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="Convert_35675" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="Constant_35676" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="46492" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="/model.0/blocks.1/blocks.1.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="/model.0/blocks.1/blocks.1.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="onnx::Conv_740" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="46748" size="256" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_740">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Constant_75" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="ShapeOf_81" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="ShapeOf_73" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="ShapeOf_74" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Constant_76" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Subtract_77" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="Broadcast_78" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="Concat_82" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="Reshape_83" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="/model.0/blocks.1/blocks.1.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.1/blocks.1.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="/model.0/blocks.1/blocks.1.1/bn1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.1/blocks.1.1/bn1/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="/model.0/blocks.1/blocks.1.1/bn1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="117" name="/model.0/blocks.1/blocks.1.1/bn1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="47004" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="118" name="/model.0/blocks.1/blocks.1.1/bn1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="119" name="/model.0/blocks.1/blocks.1.1/bn1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="47004" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="120" name="/model.0/blocks.1/blocks.1.1/bn1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="onnx::Conv_742" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 5, 5" offset="47008" size="6400" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_742">
					<dim>64</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Constant_90" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="53408" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="ShapeOf_91" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="Constant_88" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="125" name="Constant_89" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53416" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="VariadicSplit_92" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Divide_93" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Concat_94" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Reshape_95" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="/model.0/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 5" offset="53432" size="1280" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="/model.0/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 5" offset="54712" size="1280" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="/model.0/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 5" offset="53432" size="1280" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="/model.0/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 5" offset="54712" size="1280" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="/model.0/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="/model.0/blocks.2/blocks.2.0/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="onnx::Conv_743" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="55992" size="256" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_743">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="Constant_137" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="ShapeOf_143" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="ShapeOf_135" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="ShapeOf_136" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Constant_138" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="Subtract_139" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="Broadcast_140" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Concat_144" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="Reshape_145" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="/model.0/blocks.2/blocks.2.0/dw_start/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.0/dw_start/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="/model.0/blocks.2/blocks.2.0/dw_start/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="56248" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="148" name="/model.0/blocks.2/blocks.2.0/dw_start/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="56252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="149" name="/model.0/blocks.2/blocks.2.0/dw_start/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="56248" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="150" name="/model.0/blocks.2/blocks.2.0/dw_start/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="56252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="151" name="/model.0/blocks.2/blocks.2.0/dw_start/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Constant_35678" type="Const" version="opset1">
			<data element_type="i8" shape="192, 64, 1, 1" offset="56256" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Convert_35679" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="Constant_35680" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="68544" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="/model.0/blocks.2/blocks.2.0/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="/model.0/blocks.2/blocks.2.0/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="onnx::Conv_746" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="69312" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_746">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Constant_152" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="ShapeOf_158" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="ShapeOf_150" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="ShapeOf_151" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="Constant_153" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="Subtract_154" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="Broadcast_155" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="Concat_159" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="Reshape_160" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="/model.0/blocks.2/blocks.2.0/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.0/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="/model.0/blocks.2/blocks.2.0/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.2/blocks.2.0/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="/model.0/blocks.2/blocks.2.0/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="70080" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="/model.0/blocks.2/blocks.2.0/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="70848" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="/model.0/blocks.2/blocks.2.0/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="70080" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="/model.0/blocks.2/blocks.2.0/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="70848" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="/model.0/blocks.2/blocks.2.0/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="onnx::Conv_748" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 5, 5" offset="71616" size="19200" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_748">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="Constant_167" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="90816" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="ShapeOf_168" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="Constant_165" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="178" name="Constant_166" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53416" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="VariadicSplit_169" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Divide_170" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Concat_171" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Reshape_172" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="/model.0/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 5" offset="90824" size="3840" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="/model.0/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 5" offset="94664" size="3840" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="/model.0/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 5" offset="90824" size="3840" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="/model.0/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 5" offset="94664" size="3840" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="/model.0/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="/model.0/blocks.2/blocks.2.0/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="onnx::Conv_749" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="98504" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_749">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="Constant_214" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="ShapeOf_220" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="ShapeOf_212" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="ShapeOf_213" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="Constant_215" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Subtract_216" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Broadcast_217" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Concat_221" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Reshape_222" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="/model.0/blocks.2/blocks.2.0/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.0/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="/model.0/blocks.2/blocks.2.0/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.2/blocks.2.0/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="/model.0/blocks.2/blocks.2.0/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="202" name="/model.0/blocks.2/blocks.2.0/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="99272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="203" name="/model.0/blocks.2/blocks.2.0/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="204" name="/model.0/blocks.2/blocks.2.0/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="99272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="205" name="/model.0/blocks.2/blocks.2.0/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="Constant_35682" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="99276" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="Convert_35683" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="Constant_35684" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="117708" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="/model.0/blocks.2/blocks.2.0/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="/model.0/blocks.2/blocks.2.0/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="onnx::Conv_752" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="118092" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_752">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="Constant_230" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="ShapeOf_236" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="ShapeOf_228" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="ShapeOf_229" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="Constant_231" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="Subtract_232" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Broadcast_233" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="Concat_237" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Reshape_238" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="/model.0/blocks.2/blocks.2.0/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.0/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="/model.0/blocks.2/blocks.2.0/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="118476" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="223" name="/model.0/blocks.2/blocks.2.0/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="118480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="224" name="/model.0/blocks.2/blocks.2.0/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="118476" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="225" name="/model.0/blocks.2/blocks.2.0/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="118480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="226" name="/model.0/blocks.2/blocks.2.0/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Constant_35686" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="118484" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="Convert_35687" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="Constant_35688" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="136916" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="/model.0/blocks.2/blocks.2.1/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="/model.0/blocks.2/blocks.2.1/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="onnx::Conv_755" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="137684" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_755">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="Constant_245" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="ShapeOf_251" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="ShapeOf_243" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="ShapeOf_244" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="Constant_246" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="Subtract_247" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Broadcast_248" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="Concat_252" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="Reshape_253" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="/model.0/blocks.2/blocks.2.1/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.1/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="/model.0/blocks.2/blocks.2.1/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.2/blocks.2.1/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="/model.0/blocks.2/blocks.2.1/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="70080" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="/model.0/blocks.2/blocks.2.1/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="138452" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="/model.0/blocks.2/blocks.2.1/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="70080" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="/model.0/blocks.2/blocks.2.1/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="138452" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="/model.0/blocks.2/blocks.2.1/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="onnx::Conv_757" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 3, 3" offset="139220" size="6912" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_757">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="Constant_260" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="90816" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="ShapeOf_261" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="Constant_258" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="253" name="Constant_259" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53416" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="VariadicSplit_262" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="Divide_263" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="Concat_264" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="Reshape_265" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="/model.0/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="146132" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="/model.0/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="148436" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="/model.0/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="146132" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="/model.0/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="148436" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="/model.0/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="/model.0/blocks.2/blocks.2.1/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="onnx::Conv_758" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="150740" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_758">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="Constant_307" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="ShapeOf_313" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="ShapeOf_305" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="ShapeOf_306" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="Constant_308" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Subtract_309" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Broadcast_310" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="Concat_314" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="Reshape_315" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="/model.0/blocks.2/blocks.2.1/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.1/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="/model.0/blocks.2/blocks.2.1/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.2/blocks.2.1/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="/model.0/blocks.2/blocks.2.1/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="277" name="/model.0/blocks.2/blocks.2.1/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="151508" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="278" name="/model.0/blocks.2/blocks.2.1/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="279" name="/model.0/blocks.2/blocks.2.1/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="151508" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="280" name="/model.0/blocks.2/blocks.2.1/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="Constant_35690" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="151512" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="Convert_35691" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Constant_35692" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="169944" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="/model.0/blocks.2/blocks.2.1/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="/model.0/blocks.2/blocks.2.1/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="onnx::Conv_761" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="170328" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_761">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="Constant_323" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="ShapeOf_329" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="ShapeOf_321" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="ShapeOf_322" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="Constant_324" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Subtract_325" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Broadcast_326" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="Concat_330" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="Reshape_331" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="/model.0/blocks.2/blocks.2.1/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.1/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="/model.0/blocks.2/blocks.2.1/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="170712" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="298" name="/model.0/blocks.2/blocks.2.1/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="170716" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="299" name="/model.0/blocks.2/blocks.2.1/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="170712" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="300" name="/model.0/blocks.2/blocks.2.1/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="170716" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="301" name="/model.0/blocks.2/blocks.2.1/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="/model.0/blocks.2/blocks.2.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.1/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="/model.0/blocks.2/blocks.2.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="170720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="304" name="/model.0/blocks.2/blocks.2.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="170724" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="305" name="/model.0/blocks.2/blocks.2.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="170720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="306" name="/model.0/blocks.2/blocks.2.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="170724" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="307" name="/model.0/blocks.2/blocks.2.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="Constant_35694" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="170728" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="Convert_35695" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="Constant_35696" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="189160" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="/model.0/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="/model.0/blocks.2/blocks.2.2/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="onnx::Conv_764" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="189928" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_764">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Constant_339" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="ShapeOf_345" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="ShapeOf_337" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="ShapeOf_338" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="Constant_340" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="Subtract_341" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="Broadcast_342" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="Concat_346" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="Reshape_347" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="/model.0/blocks.2/blocks.2.2/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.2/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="/model.0/blocks.2/blocks.2.2/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.2/blocks.2.2/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="/model.0/blocks.2/blocks.2.2/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="70080" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="/model.0/blocks.2/blocks.2.2/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="190696" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="/model.0/blocks.2/blocks.2.2/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="70080" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="/model.0/blocks.2/blocks.2.2/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="190696" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="/model.0/blocks.2/blocks.2.2/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="onnx::Conv_766" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 3, 3" offset="191464" size="6912" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_766">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Constant_354" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="90816" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="ShapeOf_355" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="Constant_352" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="334" name="Constant_353" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53416" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="VariadicSplit_356" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="Divide_357" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="Concat_358" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Reshape_359" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="/model.0/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="198376" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="/model.0/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="200680" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="/model.0/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="198376" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="/model.0/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="200680" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="/model.0/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="/model.0/blocks.2/blocks.2.2/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="onnx::Conv_767" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="202984" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_767">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="Constant_401" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="ShapeOf_407" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="ShapeOf_399" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="ShapeOf_400" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="Constant_402" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="Subtract_403" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="Broadcast_404" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="Concat_408" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="Reshape_409" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="/model.0/blocks.2/blocks.2.2/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.2/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="/model.0/blocks.2/blocks.2.2/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.2/blocks.2.2/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="/model.0/blocks.2/blocks.2.2/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="358" name="/model.0/blocks.2/blocks.2.2/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="203752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="359" name="/model.0/blocks.2/blocks.2.2/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="360" name="/model.0/blocks.2/blocks.2.2/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="203752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="361" name="/model.0/blocks.2/blocks.2.2/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="Constant_35698" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="203756" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="Convert_35699" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="Constant_35700" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="222188" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="/model.0/blocks.2/blocks.2.2/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="/model.0/blocks.2/blocks.2.2/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="onnx::Conv_770" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="222572" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_770">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Constant_417" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="ShapeOf_423" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="ShapeOf_415" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="ShapeOf_416" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="Constant_418" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="Subtract_419" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="Broadcast_420" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Concat_424" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Reshape_425" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="/model.0/blocks.2/blocks.2.2/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.2/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="/model.0/blocks.2/blocks.2.2/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="222956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="379" name="/model.0/blocks.2/blocks.2.2/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="222960" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="380" name="/model.0/blocks.2/blocks.2.2/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="222956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="381" name="/model.0/blocks.2/blocks.2.2/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="222960" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="382" name="/model.0/blocks.2/blocks.2.2/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="/model.0/blocks.2/blocks.2.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.2/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="/model.0/blocks.2/blocks.2.2/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="222964" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="385" name="/model.0/blocks.2/blocks.2.2/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="222968" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="386" name="/model.0/blocks.2/blocks.2.2/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="222964" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="387" name="/model.0/blocks.2/blocks.2.2/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="222968" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="388" name="/model.0/blocks.2/blocks.2.2/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="Constant_35702" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="222972" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="Convert_35703" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="Constant_35704" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="241404" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="/model.0/blocks.2/blocks.2.3/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="/model.0/blocks.2/blocks.2.3/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="onnx::Conv_773" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="242172" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_773">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="Constant_433" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="ShapeOf_439" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="ShapeOf_431" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="ShapeOf_432" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="Constant_434" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="Subtract_435" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Broadcast_436" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="Concat_440" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="Reshape_441" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="/model.0/blocks.2/blocks.2.3/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.3/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="/model.0/blocks.2/blocks.2.3/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.2/blocks.2.3/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="/model.0/blocks.2/blocks.2.3/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="70080" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="/model.0/blocks.2/blocks.2.3/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="242940" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="/model.0/blocks.2/blocks.2.3/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="70080" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="/model.0/blocks.2/blocks.2.3/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="242940" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="/model.0/blocks.2/blocks.2.3/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="onnx::Conv_775" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 3, 3" offset="243708" size="6912" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_775">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="Constant_448" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="90816" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="ShapeOf_449" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="Constant_446" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="415" name="Constant_447" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53416" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="VariadicSplit_450" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="Divide_451" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="Concat_452" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="Reshape_453" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="/model.0/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="250620" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="/model.0/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="252924" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="/model.0/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="250620" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="/model.0/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="252924" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="/model.0/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="/model.0/blocks.2/blocks.2.3/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="onnx::Conv_776" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="255228" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_776">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="Constant_495" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="ShapeOf_501" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="ShapeOf_493" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="ShapeOf_494" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="Constant_496" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="Subtract_497" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="Broadcast_498" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="Concat_502" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Reshape_503" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="/model.0/blocks.2/blocks.2.3/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.3/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="/model.0/blocks.2/blocks.2.3/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.2/blocks.2.3/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="/model.0/blocks.2/blocks.2.3/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="439" name="/model.0/blocks.2/blocks.2.3/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="255996" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="440" name="/model.0/blocks.2/blocks.2.3/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="441" name="/model.0/blocks.2/blocks.2.3/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="255996" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="442" name="/model.0/blocks.2/blocks.2.3/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="Constant_35706" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="256000" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="Convert_35707" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="Constant_35708" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="274432" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="/model.0/blocks.2/blocks.2.3/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="/model.0/blocks.2/blocks.2.3/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="onnx::Conv_779" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="274816" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_779">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="Constant_511" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="ShapeOf_517" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="ShapeOf_509" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="ShapeOf_510" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="Constant_512" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Subtract_513" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="Broadcast_514" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="Concat_518" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Reshape_519" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="/model.0/blocks.2/blocks.2.3/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.3/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="/model.0/blocks.2/blocks.2.3/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="275200" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="460" name="/model.0/blocks.2/blocks.2.3/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="275204" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="461" name="/model.0/blocks.2/blocks.2.3/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="275200" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="462" name="/model.0/blocks.2/blocks.2.3/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="275204" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="463" name="/model.0/blocks.2/blocks.2.3/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="/model.0/blocks.2/blocks.2.3/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.3/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="/model.0/blocks.2/blocks.2.3/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="275208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="466" name="/model.0/blocks.2/blocks.2.3/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="275212" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="467" name="/model.0/blocks.2/blocks.2.3/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="275208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="468" name="/model.0/blocks.2/blocks.2.3/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="275212" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="469" name="/model.0/blocks.2/blocks.2.3/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="Constant_35710" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="275216" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="Convert_35711" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Constant_35712" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="293648" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="/model.0/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="/model.0/blocks.2/blocks.2.4/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="onnx::Conv_782" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="294416" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_782">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="Constant_527" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="ShapeOf_533" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="ShapeOf_525" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="ShapeOf_526" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="Constant_528" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="Subtract_529" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="Broadcast_530" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="Concat_534" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="Reshape_535" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="/model.0/blocks.2/blocks.2.4/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.4/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="/model.0/blocks.2/blocks.2.4/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.2/blocks.2.4/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="/model.0/blocks.2/blocks.2.4/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="70080" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="/model.0/blocks.2/blocks.2.4/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="295184" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="/model.0/blocks.2/blocks.2.4/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="70080" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="/model.0/blocks.2/blocks.2.4/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="295184" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="/model.0/blocks.2/blocks.2.4/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="onnx::Conv_784" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 3, 3" offset="295952" size="6912" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_784">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="Constant_542" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="90816" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="ShapeOf_543" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="Constant_540" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="496" name="Constant_541" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53416" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="VariadicSplit_544" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="Divide_545" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="Concat_546" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="Reshape_547" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="/model.0/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="302864" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="/model.0/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="305168" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="/model.0/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="302864" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="/model.0/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="305168" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="/model.0/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="/model.0/blocks.2/blocks.2.4/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="onnx::Conv_785" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="307472" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_785">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="Constant_589" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="ShapeOf_595" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="ShapeOf_587" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="ShapeOf_588" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="Constant_590" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="Subtract_591" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="Broadcast_592" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="Concat_596" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="Reshape_597" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="/model.0/blocks.2/blocks.2.4/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.4/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="/model.0/blocks.2/blocks.2.4/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.2/blocks.2.4/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="/model.0/blocks.2/blocks.2.4/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="520" name="/model.0/blocks.2/blocks.2.4/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="308240" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="521" name="/model.0/blocks.2/blocks.2.4/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="522" name="/model.0/blocks.2/blocks.2.4/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="308240" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="523" name="/model.0/blocks.2/blocks.2.4/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="Constant_35714" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="308244" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="Convert_35715" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="Constant_35716" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="326676" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="/model.0/blocks.2/blocks.2.4/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="/model.0/blocks.2/blocks.2.4/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="onnx::Conv_788" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="327060" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_788">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="Constant_605" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="ShapeOf_611" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="ShapeOf_603" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="ShapeOf_604" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Constant_606" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="Subtract_607" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="Broadcast_608" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="Concat_612" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="Reshape_613" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="/model.0/blocks.2/blocks.2.4/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.4/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="/model.0/blocks.2/blocks.2.4/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="327444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="541" name="/model.0/blocks.2/blocks.2.4/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="327448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="542" name="/model.0/blocks.2/blocks.2.4/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="327444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="543" name="/model.0/blocks.2/blocks.2.4/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="327448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="544" name="/model.0/blocks.2/blocks.2.4/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="/model.0/blocks.2/blocks.2.4/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.4/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="/model.0/blocks.2/blocks.2.4/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="327452" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="547" name="/model.0/blocks.2/blocks.2.4/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="327456" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="548" name="/model.0/blocks.2/blocks.2.4/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="327452" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="549" name="/model.0/blocks.2/blocks.2.4/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="327456" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="550" name="/model.0/blocks.2/blocks.2.4/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="onnx::Conv_790" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 3, 3" offset="327460" size="3456" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_790">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="Constant_620" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="330920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="ShapeOf_621" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="Constant_618" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="555" name="Constant_619" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53416" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="VariadicSplit_622" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="Divide_623" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="Concat_624" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="Reshape_625" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="/model.0/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="330928" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="/model.0/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="332080" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="/model.0/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="330928" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="/model.0/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="332080" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="/model.0/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="/model.0/blocks.2/blocks.2.5/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="onnx::Conv_791" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="333232" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_791">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="Constant_667" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="ShapeOf_673" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="ShapeOf_665" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="ShapeOf_666" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="Constant_668" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Subtract_669" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="Broadcast_670" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="Concat_674" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="Reshape_675" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="/model.0/blocks.2/blocks.2.5/dw_start/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.5/dw_start/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="/model.0/blocks.2/blocks.2.5/dw_start/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="333616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="578" name="/model.0/blocks.2/blocks.2.5/dw_start/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="333620" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="579" name="/model.0/blocks.2/blocks.2.5/dw_start/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="333616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="580" name="/model.0/blocks.2/blocks.2.5/dw_start/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="333620" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="581" name="/model.0/blocks.2/blocks.2.5/dw_start/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="Constant_35718" type="Const" version="opset1">
			<data element_type="i8" shape="384, 96, 1, 1" offset="333624" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="Convert_35719" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="Constant_35720" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="370488" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="/model.0/blocks.2/blocks.2.5/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="/model.0/blocks.2/blocks.2.5/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="onnx::Conv_794" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="372024" size="1536" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_794">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="Constant_682" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="ShapeOf_688" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="ShapeOf_680" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="ShapeOf_681" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="Constant_683" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="Subtract_684" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="Broadcast_685" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Concat_689" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="Reshape_690" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="/model.0/blocks.2/blocks.2.5/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.5/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="/model.0/blocks.2/blocks.2.5/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.2/blocks.2.5/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="/model.0/blocks.2/blocks.2.5/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="600" name="/model.0/blocks.2/blocks.2.5/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="373560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="601" name="/model.0/blocks.2/blocks.2.5/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="602" name="/model.0/blocks.2/blocks.2.5/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="373560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="603" name="/model.0/blocks.2/blocks.2.5/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="Constant_35722" type="Const" version="opset1">
			<data element_type="i8" shape="96, 384, 1, 1" offset="373564" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="Convert_35723" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="Constant_35724" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="410428" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="/model.0/blocks.2/blocks.2.5/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="/model.0/blocks.2/blocks.2.5/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="onnx::Conv_797" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="410812" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_797">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Constant_698" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="ShapeOf_704" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="ShapeOf_696" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="ShapeOf_697" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="Constant_699" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="Subtract_700" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="Broadcast_701" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="Concat_705" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="Reshape_706" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="/model.0/blocks.2/blocks.2.5/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.5/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="/model.0/blocks.2/blocks.2.5/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="411196" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="621" name="/model.0/blocks.2/blocks.2.5/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="411200" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="622" name="/model.0/blocks.2/blocks.2.5/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="411196" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="623" name="/model.0/blocks.2/blocks.2.5/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="411200" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="624" name="/model.0/blocks.2/blocks.2.5/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="/model.0/blocks.2/blocks.2.5/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.2/blocks.2.5/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="/model.0/blocks.2/blocks.2.5/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="411204" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="627" name="/model.0/blocks.2/blocks.2.5/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="411208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="628" name="/model.0/blocks.2/blocks.2.5/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="411204" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="629" name="/model.0/blocks.2/blocks.2.5/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="411208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="630" name="/model.0/blocks.2/blocks.2.5/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="onnx::Conv_799" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 3, 3" offset="411212" size="3456" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_799">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="Constant_713" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="330920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="ShapeOf_714" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="Constant_711" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="635" name="Constant_712" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53416" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="VariadicSplit_715" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="Divide_716" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="Concat_717" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="Reshape_718" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="/model.0/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="414668" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="/model.0/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="415820" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="/model.0/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="414668" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="/model.0/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="415820" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="/model.0/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="/model.0/blocks.3/blocks.3.0/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="onnx::Conv_800" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="416972" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_800">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="Constant_760" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="ShapeOf_766" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="ShapeOf_758" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="ShapeOf_759" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="Constant_761" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="Subtract_762" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="Broadcast_763" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="Concat_767" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="Reshape_768" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="/model.0/blocks.3/blocks.3.0/dw_start/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.0/dw_start/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="/model.0/blocks.3/blocks.3.0/dw_start/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="417356" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="658" name="/model.0/blocks.3/blocks.3.0/dw_start/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="417360" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="659" name="/model.0/blocks.3/blocks.3.0/dw_start/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="417356" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="660" name="/model.0/blocks.3/blocks.3.0/dw_start/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="417360" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="661" name="/model.0/blocks.3/blocks.3.0/dw_start/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="Constant_35726" type="Const" version="opset1">
			<data element_type="i8" shape="576, 96, 1, 1" offset="417364" size="55296" />
			<output>
				<port id="0" precision="I8">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="Convert_35727" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="Constant_35728" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 1, 1" offset="472660" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="/model.0/blocks.3/blocks.3.0/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="/model.0/blocks.3/blocks.3.0/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="onnx::Conv_803" type="Const" version="opset1">
			<data element_type="f32" shape="576" offset="474964" size="2304" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_803">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="Constant_775" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="ShapeOf_781" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="ShapeOf_773" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="ShapeOf_774" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="Constant_776" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="Subtract_777" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="Broadcast_778" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="Concat_782" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="Reshape_783" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="/model.0/blocks.3/blocks.3.0/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.0/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="/model.0/blocks.3/blocks.3.0/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.3/blocks.3.0/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="/model.0/blocks.3/blocks.3.0/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="477268" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="/model.0/blocks.3/blocks.3.0/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="479572" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="/model.0/blocks.3/blocks.3.0/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="477268" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="/model.0/blocks.3/blocks.3.0/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="479572" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="/model.0/blocks.3/blocks.3.0/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="onnx::Conv_805" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 3, 3" offset="481876" size="20736" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_805">
					<dim>576</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="Constant_790" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="502616" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="ShapeOf_791" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="Constant_788" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="688" name="Constant_789" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53416" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="VariadicSplit_792" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="Divide_793" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="Concat_794" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="Reshape_795" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="/model.0/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 1, 1, 3" offset="502624" size="6912" />
			<output>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="/model.0/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 1, 1, 3" offset="509536" size="6912" />
			<output>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="/model.0/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 1, 1, 3" offset="502624" size="6912" />
			<output>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="/model.0/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 1, 1, 3" offset="509536" size="6912" />
			<output>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="/model.0/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="/model.0/blocks.3/blocks.3.0/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="onnx::Conv_806" type="Const" version="opset1">
			<data element_type="f32" shape="576" offset="516448" size="2304" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_806">
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="Constant_837" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="ShapeOf_843" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="ShapeOf_835" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="ShapeOf_836" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="Constant_838" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="Subtract_839" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="Broadcast_840" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="Concat_844" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="Reshape_845" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="/model.0/blocks.3/blocks.3.0/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.0/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="/model.0/blocks.3/blocks.3.0/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.3/blocks.3.0/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="/model.0/blocks.3/blocks.3.0/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="712" name="/model.0/blocks.3/blocks.3.0/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="518752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="713" name="/model.0/blocks.3/blocks.3.0/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="714" name="/model.0/blocks.3/blocks.3.0/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="518752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="715" name="/model.0/blocks.3/blocks.3.0/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="Constant_35730" type="Const" version="opset1">
			<data element_type="i8" shape="128, 576, 1, 1" offset="518756" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="Convert_35731" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="Constant_35732" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="592484" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="/model.0/blocks.3/blocks.3.0/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="/model.0/blocks.3/blocks.3.0/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="onnx::Conv_809" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="592996" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_809">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="Constant_853" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="ShapeOf_859" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="ShapeOf_851" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="ShapeOf_852" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="Constant_854" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="Subtract_855" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="Broadcast_856" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="Concat_860" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="Reshape_861" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="/model.0/blocks.3/blocks.3.0/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.0/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="/model.0/blocks.3/blocks.3.0/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="593508" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="733" name="/model.0/blocks.3/blocks.3.0/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="593512" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="734" name="/model.0/blocks.3/blocks.3.0/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="593508" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="735" name="/model.0/blocks.3/blocks.3.0/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="593512" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="736" name="/model.0/blocks.3/blocks.3.0/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="onnx::Conv_811" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 5, 5" offset="593516" size="12800" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_811">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="Constant_867" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="606320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="ShapeOf_868" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="Constant_865" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="741" name="Constant_866" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53416" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="VariadicSplit_869" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="Divide_870" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="Concat_871" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="Reshape_872" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="/model.0/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 5" offset="606328" size="2560" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="/model.0/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 5" offset="608888" size="2560" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="/model.0/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 5" offset="606328" size="2560" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="/model.0/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 5" offset="608888" size="2560" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="/model.0/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="/model.0/blocks.3/blocks.3.1/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="onnx::Conv_812" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="611448" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_812">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="Constant_914" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="ShapeOf_920" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="ShapeOf_912" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="ShapeOf_913" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="Constant_915" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="Subtract_916" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="Broadcast_917" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="Concat_921" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="Reshape_922" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="/model.0/blocks.3/blocks.3.1/dw_start/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.1/dw_start/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="/model.0/blocks.3/blocks.3.1/dw_start/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="611960" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="764" name="/model.0/blocks.3/blocks.3.1/dw_start/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="611964" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="765" name="/model.0/blocks.3/blocks.3.1/dw_start/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="611960" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="766" name="/model.0/blocks.3/blocks.3.1/dw_start/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="611964" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="767" name="/model.0/blocks.3/blocks.3.1/dw_start/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="Constant_35734" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="611968" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="Convert_35735" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="Constant_35736" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="677504" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="/model.0/blocks.3/blocks.3.1/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="/model.0/blocks.3/blocks.3.1/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="onnx::Conv_815" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="679552" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_815">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="Constant_929" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="ShapeOf_935" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="ShapeOf_927" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="ShapeOf_928" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="Constant_930" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="Subtract_931" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="Broadcast_932" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="Concat_936" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="Reshape_937" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="/model.0/blocks.3/blocks.3.1/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.1/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="/model.0/blocks.3/blocks.3.1/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.3/blocks.3.1/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="/model.0/blocks.3/blocks.3.1/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="681600" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="/model.0/blocks.3/blocks.3.1/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="683648" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="/model.0/blocks.3/blocks.3.1/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="681600" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="/model.0/blocks.3/blocks.3.1/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="683648" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="/model.0/blocks.3/blocks.3.1/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="onnx::Conv_817" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 5, 5" offset="685696" size="51200" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_817">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="Constant_944" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="736896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="ShapeOf_945" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="Constant_942" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="794" name="Constant_943" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53416" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="VariadicSplit_946" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="Divide_947" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="Concat_948" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="Reshape_949" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="/model.0/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="736904" size="10240" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="/model.0/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="747144" size="10240" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="/model.0/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="736904" size="10240" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="/model.0/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="747144" size="10240" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="/model.0/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="/model.0/blocks.3/blocks.3.1/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="onnx::Conv_818" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="757384" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_818">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="Constant_991" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="ShapeOf_997" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="ShapeOf_989" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="ShapeOf_990" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="Constant_992" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="Subtract_993" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="Broadcast_994" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="Concat_998" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="Reshape_999" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="/model.0/blocks.3/blocks.3.1/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.1/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="/model.0/blocks.3/blocks.3.1/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.3/blocks.3.1/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="/model.0/blocks.3/blocks.3.1/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="818" name="/model.0/blocks.3/blocks.3.1/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="759432" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="819" name="/model.0/blocks.3/blocks.3.1/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="820" name="/model.0/blocks.3/blocks.3.1/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="759432" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="821" name="/model.0/blocks.3/blocks.3.1/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="Constant_35738" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="759436" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="Convert_35739" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="Constant_35740" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="824972" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="/model.0/blocks.3/blocks.3.1/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="/model.0/blocks.3/blocks.3.1/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="onnx::Conv_821" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="825484" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_821">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="Constant_1007" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="ShapeOf_1013" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="ShapeOf_1005" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="ShapeOf_1006" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="Constant_1008" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="Subtract_1009" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="Broadcast_1010" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="Concat_1014" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="Reshape_1015" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="/model.0/blocks.3/blocks.3.1/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.1/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="/model.0/blocks.3/blocks.3.1/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="825996" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="839" name="/model.0/blocks.3/blocks.3.1/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="826000" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="840" name="/model.0/blocks.3/blocks.3.1/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="825996" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="841" name="/model.0/blocks.3/blocks.3.1/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="826000" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="842" name="/model.0/blocks.3/blocks.3.1/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="/model.0/blocks.3/blocks.3.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.1/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="/model.0/blocks.3/blocks.3.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="826004" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="845" name="/model.0/blocks.3/blocks.3.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="826008" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="846" name="/model.0/blocks.3/blocks.3.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="826004" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="847" name="/model.0/blocks.3/blocks.3.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="826008" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="848" name="/model.0/blocks.3/blocks.3.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="Constant_35742" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="826012" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="Convert_35743" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="Constant_35744" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="891548" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="/model.0/blocks.3/blocks.3.2/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="853" name="/model.0/blocks.3/blocks.3.2/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="onnx::Conv_824" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="893596" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_824">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="Constant_1023" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="ShapeOf_1029" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="ShapeOf_1021" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="ShapeOf_1022" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="Constant_1024" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="Subtract_1025" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="Broadcast_1026" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="Concat_1030" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="Reshape_1031" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="/model.0/blocks.3/blocks.3.2/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.2/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="/model.0/blocks.3/blocks.3.2/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.3/blocks.3.2/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="/model.0/blocks.3/blocks.3.2/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="895644" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="/model.0/blocks.3/blocks.3.2/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="897692" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="/model.0/blocks.3/blocks.3.2/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="895644" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="/model.0/blocks.3/blocks.3.2/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="897692" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="/model.0/blocks.3/blocks.3.2/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="onnx::Conv_826" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 5, 5" offset="899740" size="51200" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_826">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="Constant_1038" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="736896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="ShapeOf_1039" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="Constant_1036" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="875" name="Constant_1037" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53416" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="VariadicSplit_1040" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="Divide_1041" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="Concat_1042" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="Reshape_1043" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="/model.0/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="950940" size="10240" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="/model.0/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="961180" size="10240" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="/model.0/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="950940" size="10240" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="/model.0/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 5" offset="961180" size="10240" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="/model.0/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="/model.0/blocks.3/blocks.3.2/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="onnx::Conv_827" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="971420" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_827">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="Constant_1085" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="ShapeOf_1091" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="ShapeOf_1083" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="ShapeOf_1084" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="Constant_1086" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="Subtract_1087" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="Broadcast_1088" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="Concat_1092" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="Reshape_1093" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="/model.0/blocks.3/blocks.3.2/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.2/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="/model.0/blocks.3/blocks.3.2/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.3/blocks.3.2/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="/model.0/blocks.3/blocks.3.2/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="899" name="/model.0/blocks.3/blocks.3.2/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="973468" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="900" name="/model.0/blocks.3/blocks.3.2/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="901" name="/model.0/blocks.3/blocks.3.2/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="973468" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="902" name="/model.0/blocks.3/blocks.3.2/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="Constant_35746" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="973472" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="Convert_35747" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="Constant_35748" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1039008" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="/model.0/blocks.3/blocks.3.2/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="/model.0/blocks.3/blocks.3.2/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="onnx::Conv_830" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="1039520" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_830">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="Constant_1101" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="ShapeOf_1107" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="ShapeOf_1099" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="ShapeOf_1100" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="Constant_1102" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="Subtract_1103" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="Broadcast_1104" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="Concat_1108" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="Reshape_1109" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="/model.0/blocks.3/blocks.3.2/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.2/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="/model.0/blocks.3/blocks.3.2/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1040032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="920" name="/model.0/blocks.3/blocks.3.2/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1040036" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="921" name="/model.0/blocks.3/blocks.3.2/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1040032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="922" name="/model.0/blocks.3/blocks.3.2/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1040036" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="923" name="/model.0/blocks.3/blocks.3.2/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="/model.0/blocks.3/blocks.3.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.2/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="/model.0/blocks.3/blocks.3.2/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1040040" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="926" name="/model.0/blocks.3/blocks.3.2/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1040044" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="927" name="/model.0/blocks.3/blocks.3.2/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1040040" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="928" name="/model.0/blocks.3/blocks.3.2/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1040044" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="929" name="/model.0/blocks.3/blocks.3.2/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="Constant_35750" type="Const" version="opset1">
			<data element_type="i8" shape="384, 128, 1, 1" offset="1040048" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="Convert_35751" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="Constant_35752" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="1089200" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="/model.0/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="/model.0/blocks.3/blocks.3.3/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="onnx::Conv_833" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="1090736" size="1536" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_833">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="Constant_1117" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="ShapeOf_1123" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="ShapeOf_1115" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="ShapeOf_1116" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="Constant_1118" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="Subtract_1119" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="Broadcast_1120" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="Concat_1124" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="Reshape_1125" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="/model.0/blocks.3/blocks.3.3/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.3/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="/model.0/blocks.3/blocks.3.3/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.3/blocks.3.3/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="/model.0/blocks.3/blocks.3.3/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1092272" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="/model.0/blocks.3/blocks.3.3/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1093808" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="/model.0/blocks.3/blocks.3.3/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1092272" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="/model.0/blocks.3/blocks.3.3/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1093808" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="/model.0/blocks.3/blocks.3.3/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="onnx::Conv_835" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 5, 5" offset="1095344" size="38400" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_835">
					<dim>384</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="Constant_1132" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1133744" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="ShapeOf_1133" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="Constant_1130" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="956" name="Constant_1131" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53416" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="VariadicSplit_1134" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="Divide_1135" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="Concat_1136" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="Reshape_1137" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="/model.0/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1, 5" offset="1133752" size="7680" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="/model.0/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1, 5" offset="1141432" size="7680" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="/model.0/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1, 5" offset="1133752" size="7680" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="/model.0/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1, 5" offset="1141432" size="7680" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="/model.0/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="/model.0/blocks.3/blocks.3.3/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="onnx::Conv_836" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="1149112" size="1536" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_836">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="Constant_1179" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="ShapeOf_1185" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="ShapeOf_1177" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="ShapeOf_1178" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="Constant_1180" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="Subtract_1181" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="Broadcast_1182" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="Concat_1186" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="Reshape_1187" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="/model.0/blocks.3/blocks.3.3/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.3/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="/model.0/blocks.3/blocks.3.3/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.3/blocks.3.3/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="/model.0/blocks.3/blocks.3.3/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="980" name="/model.0/blocks.3/blocks.3.3/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1150648" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="981" name="/model.0/blocks.3/blocks.3.3/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="982" name="/model.0/blocks.3/blocks.3.3/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1150648" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="983" name="/model.0/blocks.3/blocks.3.3/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="Constant_35754" type="Const" version="opset1">
			<data element_type="i8" shape="128, 384, 1, 1" offset="1150652" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="985" name="Convert_35755" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="Constant_35756" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1199804" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="/model.0/blocks.3/blocks.3.3/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="/model.0/blocks.3/blocks.3.3/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="onnx::Conv_839" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="1200316" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_839">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="Constant_1195" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="ShapeOf_1201" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="ShapeOf_1193" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="ShapeOf_1194" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="Constant_1196" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="Subtract_1197" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="Broadcast_1198" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="Concat_1202" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="Reshape_1203" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="/model.0/blocks.3/blocks.3.3/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.3/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="/model.0/blocks.3/blocks.3.3/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1200828" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1001" name="/model.0/blocks.3/blocks.3.3/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1200832" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1002" name="/model.0/blocks.3/blocks.3.3/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1200828" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1003" name="/model.0/blocks.3/blocks.3.3/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1200832" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1004" name="/model.0/blocks.3/blocks.3.3/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="/model.0/blocks.3/blocks.3.3/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.3/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="/model.0/blocks.3/blocks.3.3/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1200836" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1007" name="/model.0/blocks.3/blocks.3.3/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1200840" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1008" name="/model.0/blocks.3/blocks.3.3/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1200836" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1009" name="/model.0/blocks.3/blocks.3.3/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1200840" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1010" name="/model.0/blocks.3/blocks.3.3/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="Constant_35758" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="1200844" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1012" name="Convert_35759" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1013" name="Constant_35760" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="1266380" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="/model.0/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="/model.0/blocks.3/blocks.3.4/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="onnx::Conv_842" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="1268428" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_842">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="Constant_1211" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="ShapeOf_1217" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="ShapeOf_1209" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="ShapeOf_1210" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="Constant_1212" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="Subtract_1213" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="Broadcast_1214" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="Concat_1218" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="Reshape_1219" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1026" name="/model.0/blocks.3/blocks.3.4/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.4/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1027" name="/model.0/blocks.3/blocks.3.4/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.3/blocks.3.4/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="/model.0/blocks.3/blocks.3.4/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1270476" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="/model.0/blocks.3/blocks.3.4/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1272524" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="/model.0/blocks.3/blocks.3.4/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1270476" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="/model.0/blocks.3/blocks.3.4/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1272524" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="/model.0/blocks.3/blocks.3.4/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="onnx::Conv_844" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 3, 3" offset="1274572" size="18432" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_844">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="Constant_1226" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="736896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="ShapeOf_1227" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="Constant_1224" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1037" name="Constant_1225" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53416" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="VariadicSplit_1228" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="Divide_1229" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="Concat_1230" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="Reshape_1231" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="/model.0/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="1293004" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="/model.0/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="1299148" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="/model.0/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="1293004" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1045" name="/model.0/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="1299148" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="/model.0/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="/model.0/blocks.3/blocks.3.4/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="onnx::Conv_845" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="1305292" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_845">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="Constant_1273" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="ShapeOf_1279" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="ShapeOf_1271" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="ShapeOf_1272" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="Constant_1274" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="Subtract_1275" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="Broadcast_1276" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1056" name="Concat_1280" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1057" name="Reshape_1281" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1058" name="/model.0/blocks.3/blocks.3.4/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.4/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="/model.0/blocks.3/blocks.3.4/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.3/blocks.3.4/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1060" name="/model.0/blocks.3/blocks.3.4/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1061" name="/model.0/blocks.3/blocks.3.4/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1307340" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1062" name="/model.0/blocks.3/blocks.3.4/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1063" name="/model.0/blocks.3/blocks.3.4/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1307340" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1064" name="/model.0/blocks.3/blocks.3.4/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="Constant_35762" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="1307344" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="Convert_35763" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="Constant_35764" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1372880" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1068" name="/model.0/blocks.3/blocks.3.4/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="/model.0/blocks.3/blocks.3.4/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="onnx::Conv_848" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="1373392" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_848">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="Constant_1289" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1072" name="ShapeOf_1295" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1073" name="ShapeOf_1287" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="ShapeOf_1288" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="Constant_1290" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="Subtract_1291" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="Broadcast_1292" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="Concat_1296" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="Reshape_1297" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1080" name="/model.0/blocks.3/blocks.3.4/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.4/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="/model.0/blocks.3/blocks.3.4/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1373904" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1082" name="/model.0/blocks.3/blocks.3.4/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1373908" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1083" name="/model.0/blocks.3/blocks.3.4/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1373904" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1084" name="/model.0/blocks.3/blocks.3.4/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1373908" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1085" name="/model.0/blocks.3/blocks.3.4/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1086" name="/model.0/blocks.3/blocks.3.4/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.4/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1087" name="/model.0/blocks.3/blocks.3.4/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1373912" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1088" name="/model.0/blocks.3/blocks.3.4/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1373916" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1089" name="/model.0/blocks.3/blocks.3.4/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1373912" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1090" name="/model.0/blocks.3/blocks.3.4/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1373916" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1091" name="/model.0/blocks.3/blocks.3.4/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="Constant_35766" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="1373920" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="Convert_35767" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="Constant_35768" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="1439456" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="/model.0/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="/model.0/blocks.3/blocks.3.5/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="onnx::Conv_851" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="1441504" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_851">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1098" name="Constant_1305" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="ShapeOf_1311" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="ShapeOf_1303" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="ShapeOf_1304" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="Constant_1306" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="Subtract_1307" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="Broadcast_1308" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="Concat_1312" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="Reshape_1313" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="/model.0/blocks.3/blocks.3.5/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.5/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="/model.0/blocks.3/blocks.3.5/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.3/blocks.3.5/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="/model.0/blocks.3/blocks.3.5/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1443552" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1110" name="/model.0/blocks.3/blocks.3.5/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1445600" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="/model.0/blocks.3/blocks.3.5/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1443552" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="/model.0/blocks.3/blocks.3.5/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1445600" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1113" name="/model.0/blocks.3/blocks.3.5/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="onnx::Conv_853" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 3, 3" offset="1447648" size="18432" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_853">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="Constant_1320" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="736896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="ShapeOf_1321" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="Constant_1318" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1118" name="Constant_1319" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53416" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="VariadicSplit_1322" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1120" name="Divide_1323" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="Concat_1324" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="Reshape_1325" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="/model.0/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="1466080" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1124" name="/model.0/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="1472224" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1125" name="/model.0/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="1466080" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="/model.0/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 3" offset="1472224" size="6144" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1127" name="/model.0/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="/model.0/blocks.3/blocks.3.5/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="onnx::Conv_854" type="Const" version="opset1">
			<data element_type="f32" shape="512" offset="1478368" size="2048" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_854">
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="1130" name="Constant_1367" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="ShapeOf_1373" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="ShapeOf_1365" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1133" name="ShapeOf_1366" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="Constant_1368" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="Subtract_1369" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1136" name="Broadcast_1370" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1137" name="Concat_1374" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1138" name="Reshape_1375" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="/model.0/blocks.3/blocks.3.5/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.5/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="/model.0/blocks.3/blocks.3.5/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/blocks.3/blocks.3.5/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1141" name="/model.0/blocks.3/blocks.3.5/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1142" name="/model.0/blocks.3/blocks.3.5/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1480416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1143" name="/model.0/blocks.3/blocks.3.5/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1144" name="/model.0/blocks.3/blocks.3.5/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1480416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1145" name="/model.0/blocks.3/blocks.3.5/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="Constant_35770" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="1480420" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1147" name="Convert_35771" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1148" name="Constant_35772" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1545956" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1149" name="/model.0/blocks.3/blocks.3.5/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1150" name="/model.0/blocks.3/blocks.3.5/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1151" name="onnx::Conv_857" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="1546468" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_857">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1152" name="Constant_1383" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1153" name="ShapeOf_1389" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1154" name="ShapeOf_1381" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1155" name="ShapeOf_1382" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1156" name="Constant_1384" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1157" name="Subtract_1385" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1158" name="Broadcast_1386" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1159" name="Concat_1390" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1160" name="Reshape_1391" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="/model.0/blocks.3/blocks.3.5/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.5/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1162" name="/model.0/blocks.3/blocks.3.5/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1546980" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1163" name="/model.0/blocks.3/blocks.3.5/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1546984" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1164" name="/model.0/blocks.3/blocks.3.5/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1546980" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1165" name="/model.0/blocks.3/blocks.3.5/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1546984" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1166" name="/model.0/blocks.3/blocks.3.5/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1167" name="/model.0/blocks.3/blocks.3.5/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/blocks.3/blocks.3.5/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1168" name="/model.0/blocks.3/blocks.3.5/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1546988" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1169" name="/model.0/blocks.3/blocks.3.5/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1546992" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1170" name="/model.0/blocks.3/blocks.3.5/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1546988" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1171" name="/model.0/blocks.3/blocks.3.5/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1546992" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1172" name="/model.0/blocks.3/blocks.3.5/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1173" name="Constant_35774" type="Const" version="opset1">
			<data element_type="i8" shape="96, 128, 3, 3" offset="1546996" size="110592" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="Convert_35775" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1175" name="Constant_35776" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="1657588" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="/model.4/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1177" name="/model.4/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1178" name="model.4.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="1657972" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.4.conv.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1179" name="Constant_1399" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1180" name="ShapeOf_1405" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1181" name="ShapeOf_1397" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1182" name="ShapeOf_1398" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1183" name="Constant_1400" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1184" name="Subtract_1401" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1185" name="Broadcast_1402" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1186" name="Concat_1406" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1187" name="Reshape_1407" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1188" name="/model.4/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.4/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1189" name="/model.4/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.4/act/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1190" name="/model.4/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1191" name="/model.4/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1658356" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1192" name="/model.4/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1193" name="/model.4/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1658356" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1194" name="/model.4/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1195" name="/model.5/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1658360" size="16" />
			<output>
				<port id="0" precision="FP32" names="/model.5/Constant_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1196" name="/model.5/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.5/Resize_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1197" name="/model.5/Resize/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="411204" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1198" name="/model.5/Resize/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="411208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1199" name="/model.5/Resize/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="411204" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1200" name="/model.5/Resize/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="411208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1201" name="/model.5/Resize/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1202" name="/model.6/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.6/Concat_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1203" name="Constant_35778" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="1658376" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1204" name="Convert_35779" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1205" name="Constant_35780" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="1676808" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1206" name="/model.7/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1207" name="/model.7/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1208" name="model.7.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="1677192" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.7.conv.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1209" name="Constant_1419" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1210" name="ShapeOf_1425" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1211" name="ShapeOf_1417" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1212" name="ShapeOf_1418" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1213" name="Constant_1420" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1214" name="Subtract_1421" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1215" name="Broadcast_1422" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1216" name="Concat_1426" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1217" name="Reshape_1427" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1218" name="/model.7/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.7/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1219" name="/model.7/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.7/act/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1220" name="/model.7/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1221" name="/model.7/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1677576" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1222" name="/model.7/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1223" name="/model.7/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1677576" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1224" name="/model.7/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1225" name="Constant_35782" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96, 3, 3" offset="1677580" size="82944" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1226" name="Convert_35783" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1227" name="Constant_35784" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="1760524" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1228" name="/model.8/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1229" name="/model.8/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1230" name="model.8.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="1760908" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.8.conv.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1231" name="Constant_1435" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1232" name="ShapeOf_1441" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1233" name="ShapeOf_1433" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1234" name="ShapeOf_1434" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1235" name="Constant_1436" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1236" name="Subtract_1437" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1237" name="Broadcast_1438" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1238" name="Concat_1442" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1239" name="Reshape_1443" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1240" name="/model.8/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.8/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1241" name="/model.8/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.8/act/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1242" name="/model.8/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1243" name="/model.8/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1761292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1244" name="/model.8/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1245" name="/model.8/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1761292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1246" name="/model.8/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1247" name="Constant_35786" type="Const" version="opset1">
			<data element_type="i8" shape="64, 96, 1, 1" offset="1761296" size="6144" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1248" name="Convert_35787" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1249" name="Constant_35788" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1767440" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1250" name="/model.9/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1251" name="/model.9/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1252" name="model.9.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="1767696" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.9.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1253" name="Constant_1451" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1254" name="ShapeOf_1457" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1255" name="ShapeOf_1449" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1256" name="ShapeOf_1450" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1257" name="Constant_1452" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1258" name="Subtract_1453" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1259" name="Broadcast_1454" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1260" name="Concat_1458" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1261" name="Reshape_1459" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1262" name="/model.9/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.9/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1263" name="/model.9/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.9/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1264" name="/model.9/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1265" name="/model.9/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1767952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1266" name="/model.9/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1267" name="/model.9/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1767952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1268" name="/model.9/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1269" name="/model.10/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1658360" size="16" />
			<output>
				<port id="0" precision="FP32" names="/model.10/Constant_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1270" name="/model.10/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.10/Resize_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1271" name="/model.10/Resize/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1272" name="/model.10/Resize/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="47004" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1273" name="/model.10/Resize/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1274" name="/model.10/Resize/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="47004" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1275" name="/model.10/Resize/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1276" name="/model.11/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.11/Concat_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1277" name="Constant_35790" type="Const" version="opset1">
			<data element_type="i8" shape="64, 128, 1, 1" offset="1767956" size="8192" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1278" name="Convert_35791" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1279" name="Constant_35792" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1776148" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1280" name="/model.12/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1281" name="/model.12/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1282" name="model.12.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="1776404" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.12.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1283" name="Constant_1471" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1284" name="ShapeOf_1477" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1285" name="ShapeOf_1469" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1286" name="ShapeOf_1470" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1287" name="Constant_1472" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1288" name="Subtract_1473" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1289" name="Broadcast_1474" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1290" name="Concat_1478" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1291" name="Reshape_1479" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1292" name="/model.12/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.12/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1293" name="/model.12/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.12/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1294" name="/model.12/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1295" name="/model.12/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1776660" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1296" name="/model.12/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1297" name="/model.12/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1776660" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1298" name="/model.12/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1299" name="/model.13/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1300" name="/model.13/Constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1776664" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_14_output_0" />
			</output>
		</layer>
		<layer id="1301" name="Constant_1812" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1302" name="/model.13/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Gather_2_output_0" />
			</output>
		</layer>
		<layer id="1303" name="/model.13/Cast" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Cast_output_0" />
			</output>
		</layer>
		<layer id="1304" name="/model.13/Constant_16" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_16_output_0" />
			</output>
		</layer>
		<layer id="1305" name="/model.13/Range" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Range_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1306" name="/model.13/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/Cast_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1307" name="/model.13/Constant_17" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1776672" size="4" />
			<output>
				<port id="0" precision="FP32" names="/model.13/Constant_17_output_0" />
			</output>
		</layer>
		<layer id="1308" name="/model.13/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Add_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1309" name="/model.13/Constant_22" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_22_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1310" name="/model.13/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_7_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1311" name="/model.13/Constant_24" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_24_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1312" name="/model.13/Shape_4" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Shape_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1313" name="/model.13/Concat_10" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Concat_10_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1314" name="/model.13/Reshape_9" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_9_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1315" name="/model.13/Constant_18" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_18_output_0" />
			</output>
		</layer>
		<layer id="1316" name="/model.13/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Shape_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1317" name="/model.13/Constant_13" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_13_output_0" />
			</output>
		</layer>
		<layer id="1318" name="Constant_1808" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1319" name="/model.13/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="1320" name="/model.13/Cast_2" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Cast_2_output_0" />
			</output>
		</layer>
		<layer id="1321" name="/model.13/Constant_19" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_19_output_0" />
			</output>
		</layer>
		<layer id="1322" name="/model.13/Range_1" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Range_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1323" name="/model.13/Cast_3" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/Cast_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1324" name="/model.13/Constant_20" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1776672" size="4" />
			<output>
				<port id="0" precision="FP32" names="/model.13/Constant_20_output_0" />
			</output>
		</layer>
		<layer id="1325" name="/model.13/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Add_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1326" name="/model.13/Constant_21" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_21_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1327" name="/model.13/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_6_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1328" name="/model.13/Shape_3" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Shape_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1329" name="/model.13/Concat_8" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Concat_8_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1330" name="/model.13/Expand_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Expand_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1331" name="/model.13/Constant_25" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_25_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1332" name="/model.13/Unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Unsqueeze_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1333" name="/model.13/Constant_23" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_23_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1334" name="/model.13/Concat_9" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Concat_9_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1335" name="/model.13/Reshape_8" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_8_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1336" name="/model.13/Expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Expand_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1337" name="/model.13/Constant_26" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_26_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1338" name="/model.13/Unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Unsqueeze_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1339" name="/model.13/Concat_11" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Concat_11_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1340" name="/model.13/Constant_27" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1776688" size="16" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_27_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1341" name="/model.13/Reshape_10" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_10_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1342" name="/model.13/Constant_31" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_31_output_0" />
			</output>
		</layer>
		<layer id="1343" name="/model.13/Shape_6" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Shape_6_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1344" name="/model.13/Constant_30" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1776664" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_30_output_0" />
			</output>
		</layer>
		<layer id="1345" name="Constant_1946" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1346" name="/model.13/Gather_4" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Gather_4_output_0" />
			</output>
		</layer>
		<layer id="1347" name="/model.13/Cast_4" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Cast_4_output_0" />
			</output>
		</layer>
		<layer id="1348" name="/model.13/Constant_32" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_32_output_0" />
			</output>
		</layer>
		<layer id="1349" name="/model.13/Range_2" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Range_2_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1350" name="/model.13/Cast_5" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/Cast_5_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1351" name="/model.13/Constant_33" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1776672" size="4" />
			<output>
				<port id="0" precision="FP32" names="/model.13/Constant_33_output_0" />
			</output>
		</layer>
		<layer id="1352" name="/model.13/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Add_2_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1353" name="/model.13/Constant_38" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_38_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1354" name="/model.13/Reshape_12" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_12_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1355" name="/model.13/Constant_40" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_40_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1356" name="/model.13/Shape_8" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Shape_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1357" name="/model.13/Concat_15" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Concat_15_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1358" name="/model.13/Reshape_14" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_14_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1359" name="/model.13/Constant_34" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_34_output_0" />
			</output>
		</layer>
		<layer id="1360" name="/model.13/Shape_5" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Shape_5_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1361" name="/model.13/Constant_29" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_29_output_0" />
			</output>
		</layer>
		<layer id="1362" name="Constant_1942" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1363" name="/model.13/Gather_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Gather_3_output_0" />
			</output>
		</layer>
		<layer id="1364" name="/model.13/Cast_6" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Cast_6_output_0" />
			</output>
		</layer>
		<layer id="1365" name="/model.13/Constant_35" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_35_output_0" />
			</output>
		</layer>
		<layer id="1366" name="/model.13/Range_3" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Range_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1367" name="/model.13/Cast_7" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/Cast_7_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1368" name="/model.13/Constant_36" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1776672" size="4" />
			<output>
				<port id="0" precision="FP32" names="/model.13/Constant_36_output_0" />
			</output>
		</layer>
		<layer id="1369" name="/model.13/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Add_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1370" name="/model.13/Constant_37" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_37_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1371" name="/model.13/Reshape_11" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_11_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1372" name="/model.13/Shape_7" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Shape_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1373" name="/model.13/Concat_13" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Concat_13_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1374" name="/model.13/Expand_3" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Expand_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1375" name="/model.13/Constant_41" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_41_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1376" name="/model.13/Unsqueeze_9" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Unsqueeze_9_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1377" name="/model.13/Constant_39" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_39_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1378" name="/model.13/Concat_14" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Concat_14_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1379" name="/model.13/Reshape_13" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_13_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1380" name="/model.13/Expand_2" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Expand_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1381" name="/model.13/Constant_42" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_42_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1382" name="/model.13/Unsqueeze_10" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Unsqueeze_10_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1383" name="/model.13/Concat_16" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Concat_16_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1384" name="/model.13/Constant_43" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1776688" size="16" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_43_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1385" name="/model.13/Reshape_15" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_15_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1386" name="/model.13/Constant_47" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_47_output_0" />
			</output>
		</layer>
		<layer id="1387" name="/model.13/Shape_10" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Shape_10_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1388" name="/model.13/Constant_46" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1776664" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_46_output_0" />
			</output>
		</layer>
		<layer id="1389" name="Constant_2080" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1390" name="/model.13/Gather_6" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Gather_6_output_0" />
			</output>
		</layer>
		<layer id="1391" name="/model.13/Cast_8" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Cast_8_output_0" />
			</output>
		</layer>
		<layer id="1392" name="/model.13/Constant_48" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_48_output_0" />
			</output>
		</layer>
		<layer id="1393" name="/model.13/Range_4" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Range_4_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1394" name="/model.13/Cast_9" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/Cast_9_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1395" name="/model.13/Constant_49" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1776672" size="4" />
			<output>
				<port id="0" precision="FP32" names="/model.13/Constant_49_output_0" />
			</output>
		</layer>
		<layer id="1396" name="/model.13/Add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Add_4_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1397" name="/model.13/Constant_54" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_54_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1398" name="/model.13/Reshape_17" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_17_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1399" name="/model.13/Constant_56" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_56_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1400" name="/model.13/Shape_12" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Shape_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1401" name="/model.13/Concat_20" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Concat_20_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1402" name="/model.13/Reshape_19" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_19_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1403" name="/model.13/Constant_50" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_50_output_0" />
			</output>
		</layer>
		<layer id="1404" name="/model.13/Shape_9" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Shape_9_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1405" name="/model.13/Constant_45" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_45_output_0" />
			</output>
		</layer>
		<layer id="1406" name="Constant_2076" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1407" name="/model.13/Gather_5" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Gather_5_output_0" />
			</output>
		</layer>
		<layer id="1408" name="/model.13/Cast_10" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Cast_10_output_0" />
			</output>
		</layer>
		<layer id="1409" name="/model.13/Constant_51" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_51_output_0" />
			</output>
		</layer>
		<layer id="1410" name="/model.13/Range_5" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Range_5_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1411" name="/model.13/Cast_11" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/Cast_11_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1412" name="/model.13/Constant_52" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1776672" size="4" />
			<output>
				<port id="0" precision="FP32" names="/model.13/Constant_52_output_0" />
			</output>
		</layer>
		<layer id="1413" name="/model.13/Add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Add_5_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1414" name="/model.13/Constant_53" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_53_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1415" name="/model.13/Reshape_16" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_16_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1416" name="/model.13/Shape_11" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Shape_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1417" name="/model.13/Concat_18" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Concat_18_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1418" name="/model.13/Expand_5" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Expand_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1419" name="/model.13/Constant_57" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_57_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1420" name="/model.13/Unsqueeze_12" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Unsqueeze_12_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1421" name="/model.13/Constant_55" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_55_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1422" name="/model.13/Concat_19" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Concat_19_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1423" name="/model.13/Reshape_18" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_18_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1424" name="/model.13/Expand_4" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Expand_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1425" name="/model.13/Constant_58" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_58_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1426" name="/model.13/Unsqueeze_13" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Unsqueeze_13_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1427" name="/model.13/Concat_21" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Concat_21_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1428" name="/model.13/Constant_59" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1776688" size="16" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_59_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1429" name="/model.13/Reshape_20" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_20_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1430" name="/model.13/Concat_23" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/model.13/Concat_23_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1431" name="Constant_2210" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1776704" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1432" name="/model.13/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Transpose_output_0">
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1433" name="/model.13/Constant_61" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_61_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1434" name="/model.13/Unsqueeze_15" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Unsqueeze_15_output_0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1435" name="Constant_35794" type="Const" version="opset1">
			<data element_type="i8" shape="16, 64, 3, 3" offset="1776720" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1436" name="Convert_35795" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1437" name="Constant_35796" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="1785936" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1438" name="/model.13/cv2.0/cv2.0.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1439" name="/model.13/cv2.0/cv2.0.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1440" name="model.13.cv2.0.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="1786000" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv2.0.0.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1441" name="Constant_1491" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1442" name="ShapeOf_1497" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1443" name="ShapeOf_1489" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1444" name="ShapeOf_1490" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1445" name="Constant_1492" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1446" name="Subtract_1493" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1447" name="Broadcast_1494" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1448" name="Concat_1498" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1449" name="Reshape_1499" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1450" name="/model.13/cv2.0/cv2.0.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv2.0/cv2.0.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1451" name="/model.13/cv2.0/cv2.0.0/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/cv2.0/cv2.0.0/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1452" name="/model.13/cv2.0/cv2.0.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1453" name="/model.13/cv2.0/cv2.0.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1786064" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1454" name="/model.13/cv2.0/cv2.0.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1455" name="/model.13/cv2.0/cv2.0.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1786064" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1456" name="/model.13/cv2.0/cv2.0.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1457" name="Constant_35798" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="1786068" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1458" name="Convert_35799" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1459" name="Constant_35800" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="1788372" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1460" name="/model.13/cv2.0/cv2.0.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1461" name="/model.13/cv2.0/cv2.0.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1462" name="model.13.cv2.0.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="1788436" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv2.0.1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1463" name="Constant_1507" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1464" name="ShapeOf_1513" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1465" name="ShapeOf_1505" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1466" name="ShapeOf_1506" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1467" name="Constant_1508" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1468" name="Subtract_1509" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1469" name="Broadcast_1510" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1470" name="Concat_1514" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1471" name="Reshape_1515" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1472" name="/model.13/cv2.0/cv2.0.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv2.0/cv2.0.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1473" name="/model.13/cv2.0/cv2.0.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/cv2.0/cv2.0.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1474" name="/model.13/cv2.0/cv2.0.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1475" name="/model.13/cv2.0/cv2.0.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1788500" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1476" name="/model.13/cv2.0/cv2.0.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1477" name="/model.13/cv2.0/cv2.0.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1788500" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1478" name="/model.13/cv2.0/cv2.0.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1479" name="Constant_35802" type="Const" version="opset1">
			<data element_type="i8" shape="4, 16, 1, 1" offset="1788504" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1480" name="Convert_35803" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1481" name="Constant_35804" type="Const" version="opset1">
			<data element_type="f32" shape="4, 1, 1, 1" offset="1788568" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1482" name="/model.13/cv2.0/cv2.0.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1483" name="/model.13/cv2.0/cv2.0.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1484" name="model.13.cv2.0.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1788584" size="16" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv2.0.2.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1485" name="Constant_1523" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1486" name="ShapeOf_1529" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1487" name="ShapeOf_1521" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1488" name="ShapeOf_1522" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1489" name="Constant_1524" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1490" name="Subtract_1525" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1491" name="Broadcast_1526" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1492" name="Concat_1530" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1493" name="Reshape_1531" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1494" name="/model.13/cv2.0/cv2.0.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv2.0/cv2.0.2/Conv_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1495" name="/model.13/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1496" name="/model.13/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_output_0" />
			</output>
		</layer>
		<layer id="1497" name="Constant_1484" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1498" name="/model.13/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Gather_output_0" />
			</output>
		</layer>
		<layer id="1499" name="Constant_192" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_474">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1500" name="/model.13/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1501" name="/model.13/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1788600" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1502" name="/model.13/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1503" name="/model.13/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Concat_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1504" name="/model.13/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1505" name="Constant_35806" type="Const" version="opset1">
			<data element_type="i8" shape="16, 96, 3, 3" offset="1788608" size="13824" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1506" name="Convert_35807" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1507" name="Constant_35808" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="1802432" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1508" name="/model.13/cv2.1/cv2.1.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1509" name="/model.13/cv2.1/cv2.1.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1510" name="model.13.cv2.1.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="1802496" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv2.1.0.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1511" name="Constant_1569" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1512" name="ShapeOf_1575" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1513" name="ShapeOf_1567" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1514" name="ShapeOf_1568" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1515" name="Constant_1570" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1516" name="Subtract_1571" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1517" name="Broadcast_1572" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1518" name="Concat_1576" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1519" name="Reshape_1577" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1520" name="/model.13/cv2.1/cv2.1.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv2.1/cv2.1.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1521" name="/model.13/cv2.1/cv2.1.0/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/cv2.1/cv2.1.0/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1522" name="/model.13/cv2.1/cv2.1.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1523" name="/model.13/cv2.1/cv2.1.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1802560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1524" name="/model.13/cv2.1/cv2.1.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1525" name="/model.13/cv2.1/cv2.1.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1802560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1526" name="/model.13/cv2.1/cv2.1.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1527" name="Constant_35810" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="1802564" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1528" name="Convert_35811" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1529" name="Constant_35812" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="1804868" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1530" name="/model.13/cv2.1/cv2.1.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1531" name="/model.13/cv2.1/cv2.1.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1532" name="model.13.cv2.1.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="1804932" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv2.1.1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1533" name="Constant_1585" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1534" name="ShapeOf_1591" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1535" name="ShapeOf_1583" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1536" name="ShapeOf_1584" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1537" name="Constant_1586" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1538" name="Subtract_1587" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1539" name="Broadcast_1588" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1540" name="Concat_1592" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1541" name="Reshape_1593" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1542" name="/model.13/cv2.1/cv2.1.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv2.1/cv2.1.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1543" name="/model.13/cv2.1/cv2.1.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/cv2.1/cv2.1.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1544" name="/model.13/cv2.1/cv2.1.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1545" name="/model.13/cv2.1/cv2.1.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1804996" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1546" name="/model.13/cv2.1/cv2.1.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1547" name="/model.13/cv2.1/cv2.1.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1804996" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1548" name="/model.13/cv2.1/cv2.1.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1549" name="Constant_35814" type="Const" version="opset1">
			<data element_type="i8" shape="4, 16, 1, 1" offset="1805000" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1550" name="Convert_35815" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1551" name="Constant_35816" type="Const" version="opset1">
			<data element_type="f32" shape="4, 1, 1, 1" offset="1805064" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1552" name="/model.13/cv2.1/cv2.1.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1553" name="/model.13/cv2.1/cv2.1.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1554" name="model.13.cv2.1.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1805080" size="16" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv2.1.2.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1555" name="Constant_1601" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1556" name="ShapeOf_1607" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1557" name="ShapeOf_1599" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1558" name="ShapeOf_1600" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1559" name="Constant_1602" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1560" name="Subtract_1603" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1561" name="Broadcast_1604" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1562" name="Concat_1608" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1563" name="Reshape_1609" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1564" name="/model.13/cv2.1/cv2.1.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv2.1/cv2.1.2/Conv_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1565" name="Constant_197" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_481">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1566" name="/model.13/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1567" name="/model.13/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1788600" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1568" name="/model.13/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1569" name="/model.13/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Concat_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1570" name="/model.13/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1571" name="Constant_35818" type="Const" version="opset1">
			<data element_type="i8" shape="16, 96, 3, 3" offset="1805096" size="13824" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1572" name="Convert_35819" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1573" name="Constant_35820" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="1818920" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1574" name="/model.13/cv2.2/cv2.2.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1575" name="/model.13/cv2.2/cv2.2.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1576" name="model.13.cv2.2.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="1818984" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv2.2.0.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1577" name="Constant_1617" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1578" name="ShapeOf_1623" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1579" name="ShapeOf_1615" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1580" name="ShapeOf_1616" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1581" name="Constant_1618" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1582" name="Subtract_1619" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1583" name="Broadcast_1620" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1584" name="Concat_1624" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1585" name="Reshape_1625" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1586" name="/model.13/cv2.2/cv2.2.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv2.2/cv2.2.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1587" name="/model.13/cv2.2/cv2.2.0/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/cv2.2/cv2.2.0/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1588" name="/model.13/cv2.2/cv2.2.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1589" name="/model.13/cv2.2/cv2.2.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1819048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1590" name="/model.13/cv2.2/cv2.2.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1591" name="/model.13/cv2.2/cv2.2.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1819048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1592" name="/model.13/cv2.2/cv2.2.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1593" name="Constant_35822" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="1819052" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1594" name="Convert_35823" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1595" name="Constant_35824" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="1821356" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1596" name="/model.13/cv2.2/cv2.2.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1597" name="/model.13/cv2.2/cv2.2.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1598" name="model.13.cv2.2.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="1821420" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv2.2.1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1599" name="Constant_1633" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1600" name="ShapeOf_1639" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1601" name="ShapeOf_1631" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1602" name="ShapeOf_1632" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1603" name="Constant_1634" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1604" name="Subtract_1635" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1605" name="Broadcast_1636" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1606" name="Concat_1640" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1607" name="Reshape_1641" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1608" name="/model.13/cv2.2/cv2.2.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv2.2/cv2.2.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1609" name="/model.13/cv2.2/cv2.2.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/cv2.2/cv2.2.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1610" name="/model.13/cv2.2/cv2.2.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1611" name="/model.13/cv2.2/cv2.2.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1821484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1612" name="/model.13/cv2.2/cv2.2.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1613" name="/model.13/cv2.2/cv2.2.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1821484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1614" name="/model.13/cv2.2/cv2.2.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1615" name="Constant_35826" type="Const" version="opset1">
			<data element_type="i8" shape="4, 16, 1, 1" offset="1821488" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1616" name="Convert_35827" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1617" name="Constant_35828" type="Const" version="opset1">
			<data element_type="f32" shape="4, 1, 1, 1" offset="1821552" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1618" name="/model.13/cv2.2/cv2.2.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1619" name="/model.13/cv2.2/cv2.2.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1620" name="model.13.cv2.2.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1821568" size="16" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv2.2.2.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1621" name="Constant_1649" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1622" name="ShapeOf_1655" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1623" name="ShapeOf_1647" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1624" name="ShapeOf_1648" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1625" name="Constant_1650" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1626" name="Subtract_1651" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1627" name="Broadcast_1652" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1628" name="Concat_1656" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1629" name="Reshape_1657" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1630" name="/model.13/cv2.2/cv2.2.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv2.2/cv2.2.2/Conv_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1631" name="Constant_202" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_488">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1632" name="/model.13/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1633" name="/model.13/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1788600" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1634" name="/model.13/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1635" name="/model.13/Concat_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Concat_2_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1636" name="/model.13/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1637" name="/model.13/Concat_6" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/model.13/Concat_6_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1638" name="/model.13/Constant_63" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_63_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1639" name="/model.13/Shape_13" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.13/Shape_13_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1640" name="/model.13/Constant_62" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_62_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1641" name="Constant_2218" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1642" name="/model.13/Gather_7" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Gather_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1643" name="/model.13/Constant_64" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_64_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1644" name="/model.13/Add_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Add_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1645" name="/model.13/Constant_65" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_65_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1646" name="/model.13/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1647" name="/model.13/Constant_66" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_66_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1648" name="/model.13/Mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Mul_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1649" name="Constant_2227" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1650" name="ShapeOf_2228" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1651" name="Broadcast_2229" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1652" name="/model.13/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/model.13/Slice_output_0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1653" name="/model.13/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Sub_output_0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1654" name="/model.13/Constant_67" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_67_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1655" name="/model.13/Mul_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Mul_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1656" name="Constant_2274" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1657" name="ShapeOf_2275" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1658" name="Broadcast_2276" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1659" name="/model.13/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/model.13/Slice_1_output_0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1660" name="/model.13/Add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Add_7_output_0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1661" name="/model.13/Add_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Add_8_output_0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1662" name="/model.13/Constant_68" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1821584" size="4" />
			<output>
				<port id="0" precision="FP32" names="/model.13/Constant_68_output_0" />
			</output>
		</layer>
		<layer id="1663" name="/model.13/Div_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Div_1_output_0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1664" name="/model.13/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Sub_1_output_0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1665" name="/model.13/Concat_25" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Concat_25_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1666" name="Constant_1870" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1821588" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1667" name="/model.13/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Mul_output_0" />
			</output>
		</layer>
		<layer id="1668" name="Constant_298" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_592">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1669" name="/model.13/Unsqueeze_8" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Unsqueeze_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1670" name="/model.13/Constant_28" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_28_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1671" name="/model.13/Concat_12" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Concat_12_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1672" name="/model.13/ConstantOfShape" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/ConstantOfShape_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1673" name="Constant_2004" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1821592" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1674" name="/model.13/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Mul_1_output_0" />
			</output>
		</layer>
		<layer id="1675" name="Constant_346" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_641">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1676" name="/model.13/Unsqueeze_11" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Unsqueeze_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1677" name="/model.13/Constant_44" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_44_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1678" name="/model.13/Concat_17" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Concat_17_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1679" name="/model.13/ConstantOfShape_1" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/ConstantOfShape_1_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1680" name="Constant_2138" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1821596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1681" name="/model.13/Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Mul_2_output_0" />
			</output>
		</layer>
		<layer id="1682" name="Constant_394" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_690">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1683" name="/model.13/Unsqueeze_14" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Unsqueeze_14_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1684" name="/model.13/Constant_60" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_60_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1685" name="/model.13/Concat_22" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Concat_22_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1686" name="/model.13/ConstantOfShape_2" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/ConstantOfShape_2_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1687" name="/model.13/Concat_24" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/model.13/Concat_24_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1688" name="Constant_2212" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1776704" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1689" name="/model.13/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Transpose_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1690" name="/model.13/Mul_5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Mul_5_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1691" name="Constant_35830" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="1821600" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1692" name="Convert_35831" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1693" name="Constant_35832" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1858464" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1694" name="/model.13/cv3.0/cv3.0.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1695" name="/model.13/cv3.0/cv3.0.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1696" name="model.13.cv3.0.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="1858720" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv3.0.0.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1697" name="Constant_1666" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1698" name="ShapeOf_1672" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1699" name="ShapeOf_1664" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1700" name="ShapeOf_1665" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1701" name="Constant_1667" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1702" name="Subtract_1668" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1703" name="Broadcast_1669" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1704" name="Concat_1673" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1705" name="Reshape_1674" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1706" name="/model.13/cv3.0/cv3.0.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv3.0/cv3.0.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1707" name="/model.13/cv3.0/cv3.0.0/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/cv3.0/cv3.0.0/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1708" name="/model.13/cv3.0/cv3.0.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1709" name="/model.13/cv3.0/cv3.0.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1858976" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1710" name="/model.13/cv3.0/cv3.0.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1711" name="/model.13/cv3.0/cv3.0.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1858976" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1712" name="/model.13/cv3.0/cv3.0.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1713" name="Constant_35834" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="1858980" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1714" name="Convert_35835" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1715" name="Constant_35836" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1895844" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1716" name="/model.13/cv3.0/cv3.0.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1717" name="/model.13/cv3.0/cv3.0.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1718" name="model.13.cv3.0.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="1896100" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv3.0.1.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1719" name="Constant_1682" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1720" name="ShapeOf_1688" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1721" name="ShapeOf_1680" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1722" name="ShapeOf_1681" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1723" name="Constant_1683" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1724" name="Subtract_1684" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1725" name="Broadcast_1685" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1726" name="Concat_1689" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1727" name="Reshape_1690" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1728" name="/model.13/cv3.0/cv3.0.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv3.0/cv3.0.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1729" name="/model.13/cv3.0/cv3.0.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/cv3.0/cv3.0.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1730" name="/model.13/cv3.0/cv3.0.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1731" name="/model.13/cv3.0/cv3.0.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1896356" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1732" name="/model.13/cv3.0/cv3.0.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1733" name="/model.13/cv3.0/cv3.0.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1896356" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1734" name="/model.13/cv3.0/cv3.0.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1735" name="Constant_35838" type="Const" version="opset1">
			<data element_type="i8" shape="4, 64, 1, 1" offset="1896360" size="256" />
			<output>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1736" name="Convert_35839" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1737" name="Constant_35840" type="Const" version="opset1">
			<data element_type="f32" shape="4, 1, 1, 1" offset="1896616" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1738" name="/model.13/cv3.0/cv3.0.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1739" name="/model.13/cv3.0/cv3.0.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1740" name="model.13.cv3.0.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1896632" size="16" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv3.0.2.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1741" name="Constant_1698" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1742" name="ShapeOf_1704" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1743" name="ShapeOf_1696" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1744" name="ShapeOf_1697" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1745" name="Constant_1699" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1746" name="Subtract_1700" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1747" name="Broadcast_1701" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1748" name="Concat_1705" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1749" name="Reshape_1706" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1750" name="/model.13/cv3.0/cv3.0.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv3.0/cv3.0.2/Conv_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1751" name="Constant_207" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_495">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1752" name="/model.13/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1753" name="/model.13/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1788600" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1754" name="/model.13/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1755" name="/model.13/Concat_3" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Concat_3_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1756" name="/model.13/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_3_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1757" name="Constant_35842" type="Const" version="opset1">
			<data element_type="i8" shape="64, 96, 3, 3" offset="1896648" size="55296" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1758" name="Convert_35843" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1759" name="Constant_35844" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1951944" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1760" name="/model.13/cv3.1/cv3.1.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1761" name="/model.13/cv3.1/cv3.1.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1762" name="model.13.cv3.1.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="1952200" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv3.1.0.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1763" name="Constant_1714" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1764" name="ShapeOf_1720" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1765" name="ShapeOf_1712" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1766" name="ShapeOf_1713" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1767" name="Constant_1715" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1768" name="Subtract_1716" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1769" name="Broadcast_1717" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1770" name="Concat_1721" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1771" name="Reshape_1722" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1772" name="/model.13/cv3.1/cv3.1.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv3.1/cv3.1.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1773" name="/model.13/cv3.1/cv3.1.0/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/cv3.1/cv3.1.0/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1774" name="/model.13/cv3.1/cv3.1.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1775" name="/model.13/cv3.1/cv3.1.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1952456" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1776" name="/model.13/cv3.1/cv3.1.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1777" name="/model.13/cv3.1/cv3.1.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1952456" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1778" name="/model.13/cv3.1/cv3.1.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1779" name="Constant_35846" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="1952460" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1780" name="Convert_35847" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1781" name="Constant_35848" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1989324" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1782" name="/model.13/cv3.1/cv3.1.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1783" name="/model.13/cv3.1/cv3.1.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1784" name="model.13.cv3.1.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="1989580" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv3.1.1.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1785" name="Constant_1730" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1786" name="ShapeOf_1736" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1787" name="ShapeOf_1728" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1788" name="ShapeOf_1729" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1789" name="Constant_1731" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1790" name="Subtract_1732" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1791" name="Broadcast_1733" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1792" name="Concat_1737" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1793" name="Reshape_1738" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1794" name="/model.13/cv3.1/cv3.1.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv3.1/cv3.1.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1795" name="/model.13/cv3.1/cv3.1.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/cv3.1/cv3.1.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1796" name="/model.13/cv3.1/cv3.1.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1797" name="/model.13/cv3.1/cv3.1.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1989836" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1798" name="/model.13/cv3.1/cv3.1.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1799" name="/model.13/cv3.1/cv3.1.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1989836" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1800" name="/model.13/cv3.1/cv3.1.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1801" name="Constant_35850" type="Const" version="opset1">
			<data element_type="i8" shape="4, 64, 1, 1" offset="1989840" size="256" />
			<output>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1802" name="Convert_35851" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1803" name="Constant_35852" type="Const" version="opset1">
			<data element_type="f32" shape="4, 1, 1, 1" offset="1990096" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1804" name="/model.13/cv3.1/cv3.1.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1805" name="/model.13/cv3.1/cv3.1.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1806" name="model.13.cv3.1.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1990112" size="16" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv3.1.2.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1807" name="Constant_1746" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1808" name="ShapeOf_1752" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1809" name="ShapeOf_1744" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1810" name="ShapeOf_1745" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1811" name="Constant_1747" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1812" name="Subtract_1748" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1813" name="Broadcast_1749" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1814" name="Concat_1753" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1815" name="Reshape_1754" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1816" name="/model.13/cv3.1/cv3.1.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv3.1/cv3.1.2/Conv_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1817" name="Constant_212" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_502">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1818" name="/model.13/Unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Unsqueeze_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1819" name="/model.13/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1788600" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1820" name="/model.13/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1821" name="/model.13/Concat_4" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Concat_4_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1822" name="/model.13/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_4_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1823" name="Constant_35854" type="Const" version="opset1">
			<data element_type="i8" shape="64, 96, 3, 3" offset="1990128" size="55296" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1824" name="Convert_35855" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1825" name="Constant_35856" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="2045424" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1826" name="/model.13/cv3.2/cv3.2.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1827" name="/model.13/cv3.2/cv3.2.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1828" name="model.13.cv3.2.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="2045680" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv3.2.0.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1829" name="Constant_1762" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1830" name="ShapeOf_1768" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1831" name="ShapeOf_1760" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1832" name="ShapeOf_1761" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1833" name="Constant_1763" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1834" name="Subtract_1764" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1835" name="Broadcast_1765" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1836" name="Concat_1769" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1837" name="Reshape_1770" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1838" name="/model.13/cv3.2/cv3.2.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv3.2/cv3.2.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1839" name="/model.13/cv3.2/cv3.2.0/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/cv3.2/cv3.2.0/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1840" name="/model.13/cv3.2/cv3.2.0/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1841" name="/model.13/cv3.2/cv3.2.0/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2045936" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1842" name="/model.13/cv3.2/cv3.2.0/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1843" name="/model.13/cv3.2/cv3.2.0/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2045936" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1844" name="/model.13/cv3.2/cv3.2.0/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1845" name="Constant_35858" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="2045940" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1846" name="Convert_35859" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1847" name="Constant_35860" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="2082804" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1848" name="/model.13/cv3.2/cv3.2.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1849" name="/model.13/cv3.2/cv3.2.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1850" name="model.13.cv3.2.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="2083060" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv3.2.1.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1851" name="Constant_1778" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1852" name="ShapeOf_1784" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1853" name="ShapeOf_1776" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1854" name="ShapeOf_1777" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1855" name="Constant_1779" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1856" name="Subtract_1780" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1857" name="Broadcast_1781" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1858" name="Concat_1785" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1859" name="Reshape_1786" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1860" name="/model.13/cv3.2/cv3.2.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv3.2/cv3.2.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1861" name="/model.13/cv3.2/cv3.2.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/cv3.2/cv3.2.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1862" name="/model.13/cv3.2/cv3.2.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1863" name="/model.13/cv3.2/cv3.2.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2083316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1864" name="/model.13/cv3.2/cv3.2.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1865" name="/model.13/cv3.2/cv3.2.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2083316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1866" name="/model.13/cv3.2/cv3.2.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1867" name="Constant_35862" type="Const" version="opset1">
			<data element_type="i8" shape="4, 64, 1, 1" offset="2083320" size="256" />
			<output>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1868" name="Convert_35863" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1869" name="Constant_35864" type="Const" version="opset1">
			<data element_type="f32" shape="4, 1, 1, 1" offset="2083576" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1870" name="/model.13/cv3.2/cv3.2.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1871" name="/model.13/cv3.2/cv3.2.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1872" name="model.13.cv3.2.2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="2083592" size="16" />
			<output>
				<port id="0" precision="FP32" names="model.13.cv3.2.2.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1873" name="Constant_1794" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1874" name="ShapeOf_1800" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1875" name="ShapeOf_1792" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1876" name="ShapeOf_1793" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1877" name="Constant_1795" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1878" name="Subtract_1796" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1879" name="Broadcast_1797" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1880" name="Concat_1801" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1881" name="Reshape_1802" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1882" name="/model.13/cv3.2/cv3.2.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv3.2/cv3.2.2/Conv_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1883" name="Constant_217" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_509">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1884" name="/model.13/Unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.13/Unsqueeze_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1885" name="/model.13/Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1788600" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1886" name="/model.13/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1776680" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.13/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1887" name="/model.13/Concat_5" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/model.13/Concat_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1888" name="/model.13/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Reshape_5_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1889" name="/model.13/Concat_7" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/model.13/Concat_7_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1890" name="/model.13/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/Sigmoid_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1891" name="output0" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="output0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1892" name="output0/sink_port_0" type="Result" version="opset1" output_names="output0">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="3" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1305" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="3" to-port="1" />
		<edge from-layer="3" from-port="2" to-layer="5" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="5" to-port="1" />
		<edge from-layer="5" from-port="2" to-layer="10" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="10" to-port="1" />
		<edge from-layer="7" from-port="0" to-layer="10" to-port="2" />
		<edge from-layer="8" from-port="0" to-layer="10" to-port="3" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="4" />
		<edge from-layer="10" from-port="5" to-layer="15" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="12" to-port="0" />
		<edge from-layer="12" from-port="1" to-layer="14" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="14" to-port="1" />
		<edge from-layer="14" from-port="2" to-layer="15" to-port="1" />
		<edge from-layer="15" from-port="2" to-layer="19" to-port="0" />
		<edge from-layer="15" from-port="2" to-layer="26" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="18" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="25" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="24" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="23" to-port="0" />
		<edge from-layer="18" from-port="1" to-layer="24" to-port="1" />
		<edge from-layer="19" from-port="1" to-layer="20" to-port="0" />
		<edge from-layer="20" from-port="1" to-layer="22" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="24" to-port="2" />
		<edge from-layer="24" from-port="3" to-layer="25" to-port="1" />
		<edge from-layer="25" from-port="2" to-layer="26" to-port="1" />
		<edge from-layer="26" from-port="2" to-layer="27" to-port="0" />
		<edge from-layer="27" from-port="1" to-layer="32" to-port="0" />
		<edge from-layer="28" from-port="0" to-layer="32" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="32" to-port="2" />
		<edge from-layer="30" from-port="0" to-layer="32" to-port="3" />
		<edge from-layer="31" from-port="0" to-layer="32" to-port="4" />
		<edge from-layer="32" from-port="5" to-layer="37" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="34" to-port="0" />
		<edge from-layer="34" from-port="1" to-layer="36" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="36" to-port="1" />
		<edge from-layer="36" from-port="2" to-layer="37" to-port="1" />
		<edge from-layer="37" from-port="2" to-layer="41" to-port="0" />
		<edge from-layer="37" from-port="2" to-layer="48" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="40" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="47" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="45" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="46" to-port="0" />
		<edge from-layer="40" from-port="1" to-layer="46" to-port="1" />
		<edge from-layer="41" from-port="1" to-layer="42" to-port="0" />
		<edge from-layer="42" from-port="1" to-layer="44" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="44" to-port="1" />
		<edge from-layer="44" from-port="2" to-layer="45" to-port="1" />
		<edge from-layer="45" from-port="2" to-layer="46" to-port="2" />
		<edge from-layer="46" from-port="3" to-layer="47" to-port="1" />
		<edge from-layer="47" from-port="2" to-layer="48" to-port="1" />
		<edge from-layer="48" from-port="2" to-layer="49" to-port="0" />
		<edge from-layer="49" from-port="1" to-layer="54" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="54" to-port="1" />
		<edge from-layer="51" from-port="0" to-layer="54" to-port="2" />
		<edge from-layer="52" from-port="0" to-layer="54" to-port="3" />
		<edge from-layer="53" from-port="0" to-layer="54" to-port="4" />
		<edge from-layer="54" from-port="5" to-layer="59" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="56" to-port="0" />
		<edge from-layer="56" from-port="1" to-layer="58" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="58" to-port="1" />
		<edge from-layer="58" from-port="2" to-layer="59" to-port="1" />
		<edge from-layer="59" from-port="2" to-layer="63" to-port="0" />
		<edge from-layer="59" from-port="2" to-layer="70" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="62" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="69" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="67" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="68" to-port="0" />
		<edge from-layer="62" from-port="1" to-layer="68" to-port="1" />
		<edge from-layer="63" from-port="1" to-layer="64" to-port="0" />
		<edge from-layer="64" from-port="1" to-layer="66" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="66" to-port="1" />
		<edge from-layer="66" from-port="2" to-layer="67" to-port="1" />
		<edge from-layer="67" from-port="2" to-layer="68" to-port="2" />
		<edge from-layer="68" from-port="3" to-layer="69" to-port="1" />
		<edge from-layer="69" from-port="2" to-layer="70" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="71" to-port="0" />
		<edge from-layer="71" from-port="1" to-layer="76" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="76" to-port="1" />
		<edge from-layer="73" from-port="0" to-layer="76" to-port="2" />
		<edge from-layer="74" from-port="0" to-layer="76" to-port="3" />
		<edge from-layer="75" from-port="0" to-layer="76" to-port="4" />
		<edge from-layer="76" from-port="5" to-layer="81" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="78" to-port="0" />
		<edge from-layer="78" from-port="1" to-layer="80" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="80" to-port="1" />
		<edge from-layer="80" from-port="2" to-layer="81" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="85" to-port="0" />
		<edge from-layer="81" from-port="2" to-layer="92" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="84" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="91" to-port="0" />
		<edge from-layer="83" from-port="0" to-layer="89" to-port="0" />
		<edge from-layer="83" from-port="0" to-layer="90" to-port="0" />
		<edge from-layer="84" from-port="1" to-layer="90" to-port="1" />
		<edge from-layer="85" from-port="1" to-layer="86" to-port="0" />
		<edge from-layer="86" from-port="1" to-layer="88" to-port="0" />
		<edge from-layer="87" from-port="0" to-layer="88" to-port="1" />
		<edge from-layer="88" from-port="2" to-layer="89" to-port="1" />
		<edge from-layer="89" from-port="2" to-layer="90" to-port="2" />
		<edge from-layer="90" from-port="3" to-layer="91" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="92" to-port="1" />
		<edge from-layer="92" from-port="2" to-layer="93" to-port="0" />
		<edge from-layer="93" from-port="1" to-layer="98" to-port="0" />
		<edge from-layer="94" from-port="0" to-layer="98" to-port="1" />
		<edge from-layer="95" from-port="0" to-layer="98" to-port="2" />
		<edge from-layer="96" from-port="0" to-layer="98" to-port="3" />
		<edge from-layer="97" from-port="0" to-layer="98" to-port="4" />
		<edge from-layer="98" from-port="5" to-layer="103" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="0" />
		<edge from-layer="100" from-port="1" to-layer="102" to-port="0" />
		<edge from-layer="101" from-port="0" to-layer="102" to-port="1" />
		<edge from-layer="102" from-port="2" to-layer="103" to-port="1" />
		<edge from-layer="103" from-port="2" to-layer="107" to-port="0" />
		<edge from-layer="103" from-port="2" to-layer="114" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="106" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="113" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="111" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="112" to-port="0" />
		<edge from-layer="106" from-port="1" to-layer="112" to-port="1" />
		<edge from-layer="107" from-port="1" to-layer="108" to-port="0" />
		<edge from-layer="108" from-port="1" to-layer="110" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="110" to-port="1" />
		<edge from-layer="110" from-port="2" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="112" to-port="2" />
		<edge from-layer="112" from-port="3" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="114" to-port="1" />
		<edge from-layer="114" from-port="2" to-layer="115" to-port="0" />
		<edge from-layer="115" from-port="1" to-layer="120" to-port="0" />
		<edge from-layer="116" from-port="0" to-layer="120" to-port="1" />
		<edge from-layer="117" from-port="0" to-layer="120" to-port="2" />
		<edge from-layer="118" from-port="0" to-layer="120" to-port="3" />
		<edge from-layer="119" from-port="0" to-layer="120" to-port="4" />
		<edge from-layer="120" from-port="5" to-layer="1276" to-port="1" />
		<edge from-layer="120" from-port="5" to-layer="135" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="123" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="129" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="128" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="127" to-port="1" />
		<edge from-layer="123" from-port="1" to-layer="126" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="126" to-port="1" />
		<edge from-layer="125" from-port="0" to-layer="126" to-port="2" />
		<edge from-layer="126" from-port="4" to-layer="128" to-port="2" />
		<edge from-layer="126" from-port="3" to-layer="127" to-port="0" />
		<edge from-layer="127" from-port="2" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="3" to-layer="129" to-port="1" />
		<edge from-layer="129" from-port="2" to-layer="134" to-port="0" />
		<edge from-layer="130" from-port="0" to-layer="134" to-port="1" />
		<edge from-layer="131" from-port="0" to-layer="134" to-port="2" />
		<edge from-layer="132" from-port="0" to-layer="134" to-port="3" />
		<edge from-layer="133" from-port="0" to-layer="134" to-port="4" />
		<edge from-layer="134" from-port="5" to-layer="135" to-port="1" />
		<edge from-layer="135" from-port="2" to-layer="139" to-port="0" />
		<edge from-layer="135" from-port="2" to-layer="146" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="138" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="145" to-port="0" />
		<edge from-layer="137" from-port="0" to-layer="143" to-port="0" />
		<edge from-layer="137" from-port="0" to-layer="144" to-port="0" />
		<edge from-layer="138" from-port="1" to-layer="144" to-port="1" />
		<edge from-layer="139" from-port="1" to-layer="140" to-port="0" />
		<edge from-layer="140" from-port="1" to-layer="142" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="143" to-port="1" />
		<edge from-layer="143" from-port="2" to-layer="144" to-port="2" />
		<edge from-layer="144" from-port="3" to-layer="145" to-port="1" />
		<edge from-layer="145" from-port="2" to-layer="146" to-port="1" />
		<edge from-layer="146" from-port="2" to-layer="151" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="151" to-port="1" />
		<edge from-layer="148" from-port="0" to-layer="151" to-port="2" />
		<edge from-layer="149" from-port="0" to-layer="151" to-port="3" />
		<edge from-layer="150" from-port="0" to-layer="151" to-port="4" />
		<edge from-layer="151" from-port="5" to-layer="156" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="153" to-port="0" />
		<edge from-layer="153" from-port="1" to-layer="155" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="156" to-port="1" />
		<edge from-layer="156" from-port="2" to-layer="167" to-port="0" />
		<edge from-layer="156" from-port="2" to-layer="160" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="166" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="159" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="164" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="165" to-port="0" />
		<edge from-layer="159" from-port="1" to-layer="165" to-port="1" />
		<edge from-layer="160" from-port="1" to-layer="161" to-port="0" />
		<edge from-layer="161" from-port="1" to-layer="163" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="163" to-port="1" />
		<edge from-layer="163" from-port="2" to-layer="164" to-port="1" />
		<edge from-layer="164" from-port="2" to-layer="165" to-port="2" />
		<edge from-layer="165" from-port="3" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="167" to-port="1" />
		<edge from-layer="167" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="168" from-port="1" to-layer="173" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="173" to-port="1" />
		<edge from-layer="170" from-port="0" to-layer="173" to-port="2" />
		<edge from-layer="171" from-port="0" to-layer="173" to-port="3" />
		<edge from-layer="172" from-port="0" to-layer="173" to-port="4" />
		<edge from-layer="173" from-port="5" to-layer="188" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="176" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="182" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="180" to-port="1" />
		<edge from-layer="175" from-port="0" to-layer="181" to-port="0" />
		<edge from-layer="176" from-port="1" to-layer="179" to-port="0" />
		<edge from-layer="177" from-port="0" to-layer="179" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="179" to-port="2" />
		<edge from-layer="179" from-port="4" to-layer="181" to-port="2" />
		<edge from-layer="179" from-port="3" to-layer="180" to-port="0" />
		<edge from-layer="180" from-port="2" to-layer="181" to-port="1" />
		<edge from-layer="181" from-port="3" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="187" to-port="0" />
		<edge from-layer="183" from-port="0" to-layer="187" to-port="1" />
		<edge from-layer="184" from-port="0" to-layer="187" to-port="2" />
		<edge from-layer="185" from-port="0" to-layer="187" to-port="3" />
		<edge from-layer="186" from-port="0" to-layer="187" to-port="4" />
		<edge from-layer="187" from-port="5" to-layer="188" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="192" to-port="0" />
		<edge from-layer="188" from-port="2" to-layer="199" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="191" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="198" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="197" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="196" to-port="0" />
		<edge from-layer="191" from-port="1" to-layer="197" to-port="1" />
		<edge from-layer="192" from-port="1" to-layer="193" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="195" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="197" to-port="2" />
		<edge from-layer="197" from-port="3" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="200" to-port="0" />
		<edge from-layer="200" from-port="1" to-layer="205" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="205" to-port="1" />
		<edge from-layer="202" from-port="0" to-layer="205" to-port="2" />
		<edge from-layer="203" from-port="0" to-layer="205" to-port="3" />
		<edge from-layer="204" from-port="0" to-layer="205" to-port="4" />
		<edge from-layer="205" from-port="5" to-layer="210" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="207" to-port="0" />
		<edge from-layer="207" from-port="1" to-layer="209" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="209" to-port="1" />
		<edge from-layer="209" from-port="2" to-layer="210" to-port="1" />
		<edge from-layer="210" from-port="2" to-layer="214" to-port="0" />
		<edge from-layer="210" from-port="2" to-layer="221" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="213" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="220" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="218" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="219" to-port="0" />
		<edge from-layer="213" from-port="1" to-layer="219" to-port="1" />
		<edge from-layer="214" from-port="1" to-layer="215" to-port="0" />
		<edge from-layer="215" from-port="1" to-layer="217" to-port="0" />
		<edge from-layer="216" from-port="0" to-layer="217" to-port="1" />
		<edge from-layer="217" from-port="2" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="219" to-port="2" />
		<edge from-layer="219" from-port="3" to-layer="220" to-port="1" />
		<edge from-layer="220" from-port="2" to-layer="221" to-port="1" />
		<edge from-layer="221" from-port="2" to-layer="226" to-port="0" />
		<edge from-layer="222" from-port="0" to-layer="226" to-port="1" />
		<edge from-layer="223" from-port="0" to-layer="226" to-port="2" />
		<edge from-layer="224" from-port="0" to-layer="226" to-port="3" />
		<edge from-layer="225" from-port="0" to-layer="226" to-port="4" />
		<edge from-layer="226" from-port="5" to-layer="302" to-port="1" />
		<edge from-layer="226" from-port="5" to-layer="231" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="228" to-port="0" />
		<edge from-layer="228" from-port="1" to-layer="230" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="230" to-port="1" />
		<edge from-layer="230" from-port="2" to-layer="231" to-port="1" />
		<edge from-layer="231" from-port="2" to-layer="242" to-port="0" />
		<edge from-layer="231" from-port="2" to-layer="235" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="241" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="234" to-port="0" />
		<edge from-layer="233" from-port="0" to-layer="239" to-port="0" />
		<edge from-layer="233" from-port="0" to-layer="240" to-port="0" />
		<edge from-layer="234" from-port="1" to-layer="240" to-port="1" />
		<edge from-layer="235" from-port="1" to-layer="236" to-port="0" />
		<edge from-layer="236" from-port="1" to-layer="238" to-port="0" />
		<edge from-layer="237" from-port="0" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="239" to-port="1" />
		<edge from-layer="239" from-port="2" to-layer="240" to-port="2" />
		<edge from-layer="240" from-port="3" to-layer="241" to-port="1" />
		<edge from-layer="241" from-port="2" to-layer="242" to-port="1" />
		<edge from-layer="242" from-port="2" to-layer="243" to-port="0" />
		<edge from-layer="243" from-port="1" to-layer="248" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="248" to-port="1" />
		<edge from-layer="245" from-port="0" to-layer="248" to-port="2" />
		<edge from-layer="246" from-port="0" to-layer="248" to-port="3" />
		<edge from-layer="247" from-port="0" to-layer="248" to-port="4" />
		<edge from-layer="248" from-port="5" to-layer="263" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="251" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="257" to-port="0" />
		<edge from-layer="250" from-port="0" to-layer="255" to-port="1" />
		<edge from-layer="250" from-port="0" to-layer="256" to-port="0" />
		<edge from-layer="251" from-port="1" to-layer="254" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="254" to-port="1" />
		<edge from-layer="253" from-port="0" to-layer="254" to-port="2" />
		<edge from-layer="254" from-port="3" to-layer="255" to-port="0" />
		<edge from-layer="254" from-port="4" to-layer="256" to-port="2" />
		<edge from-layer="255" from-port="2" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="3" to-layer="257" to-port="1" />
		<edge from-layer="257" from-port="2" to-layer="262" to-port="0" />
		<edge from-layer="258" from-port="0" to-layer="262" to-port="1" />
		<edge from-layer="259" from-port="0" to-layer="262" to-port="2" />
		<edge from-layer="260" from-port="0" to-layer="262" to-port="3" />
		<edge from-layer="261" from-port="0" to-layer="262" to-port="4" />
		<edge from-layer="262" from-port="5" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="267" to-port="0" />
		<edge from-layer="263" from-port="2" to-layer="274" to-port="0" />
		<edge from-layer="264" from-port="0" to-layer="266" to-port="0" />
		<edge from-layer="264" from-port="0" to-layer="273" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="272" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="271" to-port="0" />
		<edge from-layer="266" from-port="1" to-layer="272" to-port="1" />
		<edge from-layer="267" from-port="1" to-layer="268" to-port="0" />
		<edge from-layer="268" from-port="1" to-layer="270" to-port="0" />
		<edge from-layer="269" from-port="0" to-layer="270" to-port="1" />
		<edge from-layer="270" from-port="2" to-layer="271" to-port="1" />
		<edge from-layer="271" from-port="2" to-layer="272" to-port="2" />
		<edge from-layer="272" from-port="3" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="274" to-port="1" />
		<edge from-layer="274" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="275" from-port="1" to-layer="280" to-port="0" />
		<edge from-layer="276" from-port="0" to-layer="280" to-port="1" />
		<edge from-layer="277" from-port="0" to-layer="280" to-port="2" />
		<edge from-layer="278" from-port="0" to-layer="280" to-port="3" />
		<edge from-layer="279" from-port="0" to-layer="280" to-port="4" />
		<edge from-layer="280" from-port="5" to-layer="285" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="282" to-port="0" />
		<edge from-layer="282" from-port="1" to-layer="284" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="284" to-port="1" />
		<edge from-layer="284" from-port="2" to-layer="285" to-port="1" />
		<edge from-layer="285" from-port="2" to-layer="296" to-port="0" />
		<edge from-layer="285" from-port="2" to-layer="289" to-port="0" />
		<edge from-layer="286" from-port="0" to-layer="295" to-port="0" />
		<edge from-layer="286" from-port="0" to-layer="288" to-port="0" />
		<edge from-layer="287" from-port="0" to-layer="293" to-port="0" />
		<edge from-layer="287" from-port="0" to-layer="294" to-port="0" />
		<edge from-layer="288" from-port="1" to-layer="294" to-port="1" />
		<edge from-layer="289" from-port="1" to-layer="290" to-port="0" />
		<edge from-layer="290" from-port="1" to-layer="292" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="292" to-port="1" />
		<edge from-layer="292" from-port="2" to-layer="293" to-port="1" />
		<edge from-layer="293" from-port="2" to-layer="294" to-port="2" />
		<edge from-layer="294" from-port="3" to-layer="295" to-port="1" />
		<edge from-layer="295" from-port="2" to-layer="296" to-port="1" />
		<edge from-layer="296" from-port="2" to-layer="301" to-port="0" />
		<edge from-layer="297" from-port="0" to-layer="301" to-port="1" />
		<edge from-layer="298" from-port="0" to-layer="301" to-port="2" />
		<edge from-layer="299" from-port="0" to-layer="301" to-port="3" />
		<edge from-layer="300" from-port="0" to-layer="301" to-port="4" />
		<edge from-layer="301" from-port="5" to-layer="302" to-port="0" />
		<edge from-layer="302" from-port="2" to-layer="307" to-port="0" />
		<edge from-layer="303" from-port="0" to-layer="307" to-port="1" />
		<edge from-layer="304" from-port="0" to-layer="307" to-port="2" />
		<edge from-layer="305" from-port="0" to-layer="307" to-port="3" />
		<edge from-layer="306" from-port="0" to-layer="307" to-port="4" />
		<edge from-layer="307" from-port="5" to-layer="312" to-port="0" />
		<edge from-layer="307" from-port="5" to-layer="383" to-port="1" />
		<edge from-layer="308" from-port="0" to-layer="309" to-port="0" />
		<edge from-layer="309" from-port="1" to-layer="311" to-port="0" />
		<edge from-layer="310" from-port="0" to-layer="311" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="316" to-port="0" />
		<edge from-layer="312" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="315" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="322" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="320" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="321" to-port="0" />
		<edge from-layer="315" from-port="1" to-layer="321" to-port="1" />
		<edge from-layer="316" from-port="1" to-layer="317" to-port="0" />
		<edge from-layer="317" from-port="1" to-layer="319" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="1" />
		<edge from-layer="319" from-port="2" to-layer="320" to-port="1" />
		<edge from-layer="320" from-port="2" to-layer="321" to-port="2" />
		<edge from-layer="321" from-port="3" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="324" to-port="0" />
		<edge from-layer="324" from-port="1" to-layer="329" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="329" to-port="1" />
		<edge from-layer="326" from-port="0" to-layer="329" to-port="2" />
		<edge from-layer="327" from-port="0" to-layer="329" to-port="3" />
		<edge from-layer="328" from-port="0" to-layer="329" to-port="4" />
		<edge from-layer="329" from-port="5" to-layer="344" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="332" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="338" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="336" to-port="1" />
		<edge from-layer="331" from-port="0" to-layer="337" to-port="0" />
		<edge from-layer="332" from-port="1" to-layer="335" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="335" to-port="1" />
		<edge from-layer="334" from-port="0" to-layer="335" to-port="2" />
		<edge from-layer="335" from-port="3" to-layer="336" to-port="0" />
		<edge from-layer="335" from-port="4" to-layer="337" to-port="2" />
		<edge from-layer="336" from-port="2" to-layer="337" to-port="1" />
		<edge from-layer="337" from-port="3" to-layer="338" to-port="1" />
		<edge from-layer="338" from-port="2" to-layer="343" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="343" to-port="1" />
		<edge from-layer="340" from-port="0" to-layer="343" to-port="2" />
		<edge from-layer="341" from-port="0" to-layer="343" to-port="3" />
		<edge from-layer="342" from-port="0" to-layer="343" to-port="4" />
		<edge from-layer="343" from-port="5" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="355" to-port="0" />
		<edge from-layer="344" from-port="2" to-layer="348" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="347" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="354" to-port="0" />
		<edge from-layer="346" from-port="0" to-layer="352" to-port="0" />
		<edge from-layer="346" from-port="0" to-layer="353" to-port="0" />
		<edge from-layer="347" from-port="1" to-layer="353" to-port="1" />
		<edge from-layer="348" from-port="1" to-layer="349" to-port="0" />
		<edge from-layer="349" from-port="1" to-layer="351" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="352" to-port="1" />
		<edge from-layer="352" from-port="2" to-layer="353" to-port="2" />
		<edge from-layer="353" from-port="3" to-layer="354" to-port="1" />
		<edge from-layer="354" from-port="2" to-layer="355" to-port="1" />
		<edge from-layer="355" from-port="2" to-layer="356" to-port="0" />
		<edge from-layer="356" from-port="1" to-layer="361" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="361" to-port="1" />
		<edge from-layer="358" from-port="0" to-layer="361" to-port="2" />
		<edge from-layer="359" from-port="0" to-layer="361" to-port="3" />
		<edge from-layer="360" from-port="0" to-layer="361" to-port="4" />
		<edge from-layer="361" from-port="5" to-layer="366" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="363" to-port="0" />
		<edge from-layer="363" from-port="1" to-layer="365" to-port="0" />
		<edge from-layer="364" from-port="0" to-layer="365" to-port="1" />
		<edge from-layer="365" from-port="2" to-layer="366" to-port="1" />
		<edge from-layer="366" from-port="2" to-layer="370" to-port="0" />
		<edge from-layer="366" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="367" from-port="0" to-layer="369" to-port="0" />
		<edge from-layer="367" from-port="0" to-layer="376" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="374" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="375" to-port="0" />
		<edge from-layer="369" from-port="1" to-layer="375" to-port="1" />
		<edge from-layer="370" from-port="1" to-layer="371" to-port="0" />
		<edge from-layer="371" from-port="1" to-layer="373" to-port="0" />
		<edge from-layer="372" from-port="0" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="375" to-port="2" />
		<edge from-layer="375" from-port="3" to-layer="376" to-port="1" />
		<edge from-layer="376" from-port="2" to-layer="377" to-port="1" />
		<edge from-layer="377" from-port="2" to-layer="382" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="382" to-port="1" />
		<edge from-layer="379" from-port="0" to-layer="382" to-port="2" />
		<edge from-layer="380" from-port="0" to-layer="382" to-port="3" />
		<edge from-layer="381" from-port="0" to-layer="382" to-port="4" />
		<edge from-layer="382" from-port="5" to-layer="383" to-port="0" />
		<edge from-layer="383" from-port="2" to-layer="388" to-port="0" />
		<edge from-layer="384" from-port="0" to-layer="388" to-port="1" />
		<edge from-layer="385" from-port="0" to-layer="388" to-port="2" />
		<edge from-layer="386" from-port="0" to-layer="388" to-port="3" />
		<edge from-layer="387" from-port="0" to-layer="388" to-port="4" />
		<edge from-layer="388" from-port="5" to-layer="464" to-port="1" />
		<edge from-layer="388" from-port="5" to-layer="393" to-port="0" />
		<edge from-layer="389" from-port="0" to-layer="390" to-port="0" />
		<edge from-layer="390" from-port="1" to-layer="392" to-port="0" />
		<edge from-layer="391" from-port="0" to-layer="392" to-port="1" />
		<edge from-layer="392" from-port="2" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="397" to-port="0" />
		<edge from-layer="393" from-port="2" to-layer="404" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="396" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="403" to-port="0" />
		<edge from-layer="395" from-port="0" to-layer="401" to-port="0" />
		<edge from-layer="395" from-port="0" to-layer="402" to-port="0" />
		<edge from-layer="396" from-port="1" to-layer="402" to-port="1" />
		<edge from-layer="397" from-port="1" to-layer="398" to-port="0" />
		<edge from-layer="398" from-port="1" to-layer="400" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="401" to-port="1" />
		<edge from-layer="401" from-port="2" to-layer="402" to-port="2" />
		<edge from-layer="402" from-port="3" to-layer="403" to-port="1" />
		<edge from-layer="403" from-port="2" to-layer="404" to-port="1" />
		<edge from-layer="404" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="405" from-port="1" to-layer="410" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="410" to-port="1" />
		<edge from-layer="407" from-port="0" to-layer="410" to-port="2" />
		<edge from-layer="408" from-port="0" to-layer="410" to-port="3" />
		<edge from-layer="409" from-port="0" to-layer="410" to-port="4" />
		<edge from-layer="410" from-port="5" to-layer="425" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="413" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="419" to-port="0" />
		<edge from-layer="412" from-port="0" to-layer="417" to-port="1" />
		<edge from-layer="412" from-port="0" to-layer="418" to-port="0" />
		<edge from-layer="413" from-port="1" to-layer="416" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="416" to-port="1" />
		<edge from-layer="415" from-port="0" to-layer="416" to-port="2" />
		<edge from-layer="416" from-port="3" to-layer="417" to-port="0" />
		<edge from-layer="416" from-port="4" to-layer="418" to-port="2" />
		<edge from-layer="417" from-port="2" to-layer="418" to-port="1" />
		<edge from-layer="418" from-port="3" to-layer="419" to-port="1" />
		<edge from-layer="419" from-port="2" to-layer="424" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="424" to-port="1" />
		<edge from-layer="421" from-port="0" to-layer="424" to-port="2" />
		<edge from-layer="422" from-port="0" to-layer="424" to-port="3" />
		<edge from-layer="423" from-port="0" to-layer="424" to-port="4" />
		<edge from-layer="424" from-port="5" to-layer="425" to-port="1" />
		<edge from-layer="425" from-port="2" to-layer="436" to-port="0" />
		<edge from-layer="425" from-port="2" to-layer="429" to-port="0" />
		<edge from-layer="426" from-port="0" to-layer="435" to-port="0" />
		<edge from-layer="426" from-port="0" to-layer="428" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="433" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="434" to-port="0" />
		<edge from-layer="428" from-port="1" to-layer="434" to-port="1" />
		<edge from-layer="429" from-port="1" to-layer="430" to-port="0" />
		<edge from-layer="430" from-port="1" to-layer="432" to-port="0" />
		<edge from-layer="431" from-port="0" to-layer="432" to-port="1" />
		<edge from-layer="432" from-port="2" to-layer="433" to-port="1" />
		<edge from-layer="433" from-port="2" to-layer="434" to-port="2" />
		<edge from-layer="434" from-port="3" to-layer="435" to-port="1" />
		<edge from-layer="435" from-port="2" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="437" to-port="0" />
		<edge from-layer="437" from-port="1" to-layer="442" to-port="0" />
		<edge from-layer="438" from-port="0" to-layer="442" to-port="1" />
		<edge from-layer="439" from-port="0" to-layer="442" to-port="2" />
		<edge from-layer="440" from-port="0" to-layer="442" to-port="3" />
		<edge from-layer="441" from-port="0" to-layer="442" to-port="4" />
		<edge from-layer="442" from-port="5" to-layer="447" to-port="0" />
		<edge from-layer="443" from-port="0" to-layer="444" to-port="0" />
		<edge from-layer="444" from-port="1" to-layer="446" to-port="0" />
		<edge from-layer="445" from-port="0" to-layer="446" to-port="1" />
		<edge from-layer="446" from-port="2" to-layer="447" to-port="1" />
		<edge from-layer="447" from-port="2" to-layer="451" to-port="0" />
		<edge from-layer="447" from-port="2" to-layer="458" to-port="0" />
		<edge from-layer="448" from-port="0" to-layer="450" to-port="0" />
		<edge from-layer="448" from-port="0" to-layer="457" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="456" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="455" to-port="0" />
		<edge from-layer="450" from-port="1" to-layer="456" to-port="1" />
		<edge from-layer="451" from-port="1" to-layer="452" to-port="0" />
		<edge from-layer="452" from-port="1" to-layer="454" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="456" to-port="2" />
		<edge from-layer="456" from-port="3" to-layer="457" to-port="1" />
		<edge from-layer="457" from-port="2" to-layer="458" to-port="1" />
		<edge from-layer="458" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="459" from-port="0" to-layer="463" to-port="1" />
		<edge from-layer="460" from-port="0" to-layer="463" to-port="2" />
		<edge from-layer="461" from-port="0" to-layer="463" to-port="3" />
		<edge from-layer="462" from-port="0" to-layer="463" to-port="4" />
		<edge from-layer="463" from-port="5" to-layer="464" to-port="0" />
		<edge from-layer="464" from-port="2" to-layer="469" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="469" to-port="1" />
		<edge from-layer="466" from-port="0" to-layer="469" to-port="2" />
		<edge from-layer="467" from-port="0" to-layer="469" to-port="3" />
		<edge from-layer="468" from-port="0" to-layer="469" to-port="4" />
		<edge from-layer="469" from-port="5" to-layer="474" to-port="0" />
		<edge from-layer="469" from-port="5" to-layer="545" to-port="1" />
		<edge from-layer="470" from-port="0" to-layer="471" to-port="0" />
		<edge from-layer="471" from-port="1" to-layer="473" to-port="0" />
		<edge from-layer="472" from-port="0" to-layer="473" to-port="1" />
		<edge from-layer="473" from-port="2" to-layer="474" to-port="1" />
		<edge from-layer="474" from-port="2" to-layer="478" to-port="0" />
		<edge from-layer="474" from-port="2" to-layer="485" to-port="0" />
		<edge from-layer="475" from-port="0" to-layer="477" to-port="0" />
		<edge from-layer="475" from-port="0" to-layer="484" to-port="0" />
		<edge from-layer="476" from-port="0" to-layer="483" to-port="0" />
		<edge from-layer="476" from-port="0" to-layer="482" to-port="0" />
		<edge from-layer="477" from-port="1" to-layer="483" to-port="1" />
		<edge from-layer="478" from-port="1" to-layer="479" to-port="0" />
		<edge from-layer="479" from-port="1" to-layer="481" to-port="0" />
		<edge from-layer="480" from-port="0" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="482" to-port="1" />
		<edge from-layer="482" from-port="2" to-layer="483" to-port="2" />
		<edge from-layer="483" from-port="3" to-layer="484" to-port="1" />
		<edge from-layer="484" from-port="2" to-layer="485" to-port="1" />
		<edge from-layer="485" from-port="2" to-layer="486" to-port="0" />
		<edge from-layer="486" from-port="1" to-layer="491" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="491" to-port="1" />
		<edge from-layer="488" from-port="0" to-layer="491" to-port="2" />
		<edge from-layer="489" from-port="0" to-layer="491" to-port="3" />
		<edge from-layer="490" from-port="0" to-layer="491" to-port="4" />
		<edge from-layer="491" from-port="5" to-layer="506" to-port="0" />
		<edge from-layer="492" from-port="0" to-layer="494" to-port="0" />
		<edge from-layer="492" from-port="0" to-layer="500" to-port="0" />
		<edge from-layer="493" from-port="0" to-layer="498" to-port="1" />
		<edge from-layer="493" from-port="0" to-layer="499" to-port="0" />
		<edge from-layer="494" from-port="1" to-layer="497" to-port="0" />
		<edge from-layer="495" from-port="0" to-layer="497" to-port="1" />
		<edge from-layer="496" from-port="0" to-layer="497" to-port="2" />
		<edge from-layer="497" from-port="4" to-layer="499" to-port="2" />
		<edge from-layer="497" from-port="3" to-layer="498" to-port="0" />
		<edge from-layer="498" from-port="2" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="3" to-layer="500" to-port="1" />
		<edge from-layer="500" from-port="2" to-layer="505" to-port="0" />
		<edge from-layer="501" from-port="0" to-layer="505" to-port="1" />
		<edge from-layer="502" from-port="0" to-layer="505" to-port="2" />
		<edge from-layer="503" from-port="0" to-layer="505" to-port="3" />
		<edge from-layer="504" from-port="0" to-layer="505" to-port="4" />
		<edge from-layer="505" from-port="5" to-layer="506" to-port="1" />
		<edge from-layer="506" from-port="2" to-layer="510" to-port="0" />
		<edge from-layer="506" from-port="2" to-layer="517" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="509" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="516" to-port="0" />
		<edge from-layer="508" from-port="0" to-layer="514" to-port="0" />
		<edge from-layer="508" from-port="0" to-layer="515" to-port="0" />
		<edge from-layer="509" from-port="1" to-layer="515" to-port="1" />
		<edge from-layer="510" from-port="1" to-layer="511" to-port="0" />
		<edge from-layer="511" from-port="1" to-layer="513" to-port="0" />
		<edge from-layer="512" from-port="0" to-layer="513" to-port="1" />
		<edge from-layer="513" from-port="2" to-layer="514" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="515" to-port="2" />
		<edge from-layer="515" from-port="3" to-layer="516" to-port="1" />
		<edge from-layer="516" from-port="2" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="518" to-port="0" />
		<edge from-layer="518" from-port="1" to-layer="523" to-port="0" />
		<edge from-layer="519" from-port="0" to-layer="523" to-port="1" />
		<edge from-layer="520" from-port="0" to-layer="523" to-port="2" />
		<edge from-layer="521" from-port="0" to-layer="523" to-port="3" />
		<edge from-layer="522" from-port="0" to-layer="523" to-port="4" />
		<edge from-layer="523" from-port="5" to-layer="528" to-port="0" />
		<edge from-layer="524" from-port="0" to-layer="525" to-port="0" />
		<edge from-layer="525" from-port="1" to-layer="527" to-port="0" />
		<edge from-layer="526" from-port="0" to-layer="527" to-port="1" />
		<edge from-layer="527" from-port="2" to-layer="528" to-port="1" />
		<edge from-layer="528" from-port="2" to-layer="532" to-port="0" />
		<edge from-layer="528" from-port="2" to-layer="539" to-port="0" />
		<edge from-layer="529" from-port="0" to-layer="538" to-port="0" />
		<edge from-layer="529" from-port="0" to-layer="531" to-port="0" />
		<edge from-layer="530" from-port="0" to-layer="537" to-port="0" />
		<edge from-layer="530" from-port="0" to-layer="536" to-port="0" />
		<edge from-layer="531" from-port="1" to-layer="537" to-port="1" />
		<edge from-layer="532" from-port="1" to-layer="533" to-port="0" />
		<edge from-layer="533" from-port="1" to-layer="535" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="1" />
		<edge from-layer="535" from-port="2" to-layer="536" to-port="1" />
		<edge from-layer="536" from-port="2" to-layer="537" to-port="2" />
		<edge from-layer="537" from-port="3" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="539" to-port="1" />
		<edge from-layer="539" from-port="2" to-layer="544" to-port="0" />
		<edge from-layer="540" from-port="0" to-layer="544" to-port="1" />
		<edge from-layer="541" from-port="0" to-layer="544" to-port="2" />
		<edge from-layer="542" from-port="0" to-layer="544" to-port="3" />
		<edge from-layer="543" from-port="0" to-layer="544" to-port="4" />
		<edge from-layer="544" from-port="5" to-layer="545" to-port="0" />
		<edge from-layer="545" from-port="2" to-layer="550" to-port="0" />
		<edge from-layer="546" from-port="0" to-layer="550" to-port="1" />
		<edge from-layer="547" from-port="0" to-layer="550" to-port="2" />
		<edge from-layer="548" from-port="0" to-layer="550" to-port="3" />
		<edge from-layer="549" from-port="0" to-layer="550" to-port="4" />
		<edge from-layer="550" from-port="5" to-layer="625" to-port="1" />
		<edge from-layer="550" from-port="5" to-layer="565" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="553" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="559" to-port="0" />
		<edge from-layer="552" from-port="0" to-layer="558" to-port="0" />
		<edge from-layer="552" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="553" from-port="1" to-layer="556" to-port="0" />
		<edge from-layer="554" from-port="0" to-layer="556" to-port="1" />
		<edge from-layer="555" from-port="0" to-layer="556" to-port="2" />
		<edge from-layer="556" from-port="4" to-layer="558" to-port="2" />
		<edge from-layer="556" from-port="3" to-layer="557" to-port="0" />
		<edge from-layer="557" from-port="2" to-layer="558" to-port="1" />
		<edge from-layer="558" from-port="3" to-layer="559" to-port="1" />
		<edge from-layer="559" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="560" from-port="0" to-layer="564" to-port="1" />
		<edge from-layer="561" from-port="0" to-layer="564" to-port="2" />
		<edge from-layer="562" from-port="0" to-layer="564" to-port="3" />
		<edge from-layer="563" from-port="0" to-layer="564" to-port="4" />
		<edge from-layer="564" from-port="5" to-layer="565" to-port="1" />
		<edge from-layer="565" from-port="2" to-layer="569" to-port="0" />
		<edge from-layer="565" from-port="2" to-layer="576" to-port="0" />
		<edge from-layer="566" from-port="0" to-layer="568" to-port="0" />
		<edge from-layer="566" from-port="0" to-layer="575" to-port="0" />
		<edge from-layer="567" from-port="0" to-layer="573" to-port="0" />
		<edge from-layer="567" from-port="0" to-layer="574" to-port="0" />
		<edge from-layer="568" from-port="1" to-layer="574" to-port="1" />
		<edge from-layer="569" from-port="1" to-layer="570" to-port="0" />
		<edge from-layer="570" from-port="1" to-layer="572" to-port="0" />
		<edge from-layer="571" from-port="0" to-layer="572" to-port="1" />
		<edge from-layer="572" from-port="2" to-layer="573" to-port="1" />
		<edge from-layer="573" from-port="2" to-layer="574" to-port="2" />
		<edge from-layer="574" from-port="3" to-layer="575" to-port="1" />
		<edge from-layer="575" from-port="2" to-layer="576" to-port="1" />
		<edge from-layer="576" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="577" from-port="0" to-layer="581" to-port="1" />
		<edge from-layer="578" from-port="0" to-layer="581" to-port="2" />
		<edge from-layer="579" from-port="0" to-layer="581" to-port="3" />
		<edge from-layer="580" from-port="0" to-layer="581" to-port="4" />
		<edge from-layer="581" from-port="5" to-layer="586" to-port="0" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="0" />
		<edge from-layer="583" from-port="1" to-layer="585" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="585" to-port="1" />
		<edge from-layer="585" from-port="2" to-layer="586" to-port="1" />
		<edge from-layer="586" from-port="2" to-layer="590" to-port="0" />
		<edge from-layer="586" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="587" from-port="0" to-layer="589" to-port="0" />
		<edge from-layer="587" from-port="0" to-layer="596" to-port="0" />
		<edge from-layer="588" from-port="0" to-layer="594" to-port="0" />
		<edge from-layer="588" from-port="0" to-layer="595" to-port="0" />
		<edge from-layer="589" from-port="1" to-layer="595" to-port="1" />
		<edge from-layer="590" from-port="1" to-layer="591" to-port="0" />
		<edge from-layer="591" from-port="1" to-layer="593" to-port="0" />
		<edge from-layer="592" from-port="0" to-layer="593" to-port="1" />
		<edge from-layer="593" from-port="2" to-layer="594" to-port="1" />
		<edge from-layer="594" from-port="2" to-layer="595" to-port="2" />
		<edge from-layer="595" from-port="3" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="597" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="598" to-port="0" />
		<edge from-layer="598" from-port="1" to-layer="603" to-port="0" />
		<edge from-layer="599" from-port="0" to-layer="603" to-port="1" />
		<edge from-layer="600" from-port="0" to-layer="603" to-port="2" />
		<edge from-layer="601" from-port="0" to-layer="603" to-port="3" />
		<edge from-layer="602" from-port="0" to-layer="603" to-port="4" />
		<edge from-layer="603" from-port="5" to-layer="608" to-port="0" />
		<edge from-layer="604" from-port="0" to-layer="605" to-port="0" />
		<edge from-layer="605" from-port="1" to-layer="607" to-port="0" />
		<edge from-layer="606" from-port="0" to-layer="607" to-port="1" />
		<edge from-layer="607" from-port="2" to-layer="608" to-port="1" />
		<edge from-layer="608" from-port="2" to-layer="612" to-port="0" />
		<edge from-layer="608" from-port="2" to-layer="619" to-port="0" />
		<edge from-layer="609" from-port="0" to-layer="611" to-port="0" />
		<edge from-layer="609" from-port="0" to-layer="618" to-port="0" />
		<edge from-layer="610" from-port="0" to-layer="617" to-port="0" />
		<edge from-layer="610" from-port="0" to-layer="616" to-port="0" />
		<edge from-layer="611" from-port="1" to-layer="617" to-port="1" />
		<edge from-layer="612" from-port="1" to-layer="613" to-port="0" />
		<edge from-layer="613" from-port="1" to-layer="615" to-port="0" />
		<edge from-layer="614" from-port="0" to-layer="615" to-port="1" />
		<edge from-layer="615" from-port="2" to-layer="616" to-port="1" />
		<edge from-layer="616" from-port="2" to-layer="617" to-port="2" />
		<edge from-layer="617" from-port="3" to-layer="618" to-port="1" />
		<edge from-layer="618" from-port="2" to-layer="619" to-port="1" />
		<edge from-layer="619" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="620" from-port="0" to-layer="624" to-port="1" />
		<edge from-layer="621" from-port="0" to-layer="624" to-port="2" />
		<edge from-layer="622" from-port="0" to-layer="624" to-port="3" />
		<edge from-layer="623" from-port="0" to-layer="624" to-port="4" />
		<edge from-layer="624" from-port="5" to-layer="625" to-port="0" />
		<edge from-layer="625" from-port="2" to-layer="630" to-port="0" />
		<edge from-layer="626" from-port="0" to-layer="630" to-port="1" />
		<edge from-layer="627" from-port="0" to-layer="630" to-port="2" />
		<edge from-layer="628" from-port="0" to-layer="630" to-port="3" />
		<edge from-layer="629" from-port="0" to-layer="630" to-port="4" />
		<edge from-layer="630" from-port="5" to-layer="1202" to-port="1" />
		<edge from-layer="630" from-port="5" to-layer="645" to-port="0" />
		<edge from-layer="631" from-port="0" to-layer="639" to-port="0" />
		<edge from-layer="631" from-port="0" to-layer="633" to-port="0" />
		<edge from-layer="632" from-port="0" to-layer="637" to-port="1" />
		<edge from-layer="632" from-port="0" to-layer="638" to-port="0" />
		<edge from-layer="633" from-port="1" to-layer="636" to-port="0" />
		<edge from-layer="634" from-port="0" to-layer="636" to-port="1" />
		<edge from-layer="635" from-port="0" to-layer="636" to-port="2" />
		<edge from-layer="636" from-port="3" to-layer="637" to-port="0" />
		<edge from-layer="636" from-port="4" to-layer="638" to-port="2" />
		<edge from-layer="637" from-port="2" to-layer="638" to-port="1" />
		<edge from-layer="638" from-port="3" to-layer="639" to-port="1" />
		<edge from-layer="639" from-port="2" to-layer="644" to-port="0" />
		<edge from-layer="640" from-port="0" to-layer="644" to-port="1" />
		<edge from-layer="641" from-port="0" to-layer="644" to-port="2" />
		<edge from-layer="642" from-port="0" to-layer="644" to-port="3" />
		<edge from-layer="643" from-port="0" to-layer="644" to-port="4" />
		<edge from-layer="644" from-port="5" to-layer="645" to-port="1" />
		<edge from-layer="645" from-port="2" to-layer="649" to-port="0" />
		<edge from-layer="645" from-port="2" to-layer="656" to-port="0" />
		<edge from-layer="646" from-port="0" to-layer="655" to-port="0" />
		<edge from-layer="646" from-port="0" to-layer="648" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="654" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="653" to-port="0" />
		<edge from-layer="648" from-port="1" to-layer="654" to-port="1" />
		<edge from-layer="649" from-port="1" to-layer="650" to-port="0" />
		<edge from-layer="650" from-port="1" to-layer="652" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="652" to-port="1" />
		<edge from-layer="652" from-port="2" to-layer="653" to-port="1" />
		<edge from-layer="653" from-port="2" to-layer="654" to-port="2" />
		<edge from-layer="654" from-port="3" to-layer="655" to-port="1" />
		<edge from-layer="655" from-port="2" to-layer="656" to-port="1" />
		<edge from-layer="656" from-port="2" to-layer="661" to-port="0" />
		<edge from-layer="657" from-port="0" to-layer="661" to-port="1" />
		<edge from-layer="658" from-port="0" to-layer="661" to-port="2" />
		<edge from-layer="659" from-port="0" to-layer="661" to-port="3" />
		<edge from-layer="660" from-port="0" to-layer="661" to-port="4" />
		<edge from-layer="661" from-port="5" to-layer="666" to-port="0" />
		<edge from-layer="662" from-port="0" to-layer="663" to-port="0" />
		<edge from-layer="663" from-port="1" to-layer="665" to-port="0" />
		<edge from-layer="664" from-port="0" to-layer="665" to-port="1" />
		<edge from-layer="665" from-port="2" to-layer="666" to-port="1" />
		<edge from-layer="666" from-port="2" to-layer="670" to-port="0" />
		<edge from-layer="666" from-port="2" to-layer="677" to-port="0" />
		<edge from-layer="667" from-port="0" to-layer="676" to-port="0" />
		<edge from-layer="667" from-port="0" to-layer="669" to-port="0" />
		<edge from-layer="668" from-port="0" to-layer="675" to-port="0" />
		<edge from-layer="668" from-port="0" to-layer="674" to-port="0" />
		<edge from-layer="669" from-port="1" to-layer="675" to-port="1" />
		<edge from-layer="670" from-port="1" to-layer="671" to-port="0" />
		<edge from-layer="671" from-port="1" to-layer="673" to-port="0" />
		<edge from-layer="672" from-port="0" to-layer="673" to-port="1" />
		<edge from-layer="673" from-port="2" to-layer="674" to-port="1" />
		<edge from-layer="674" from-port="2" to-layer="675" to-port="2" />
		<edge from-layer="675" from-port="3" to-layer="676" to-port="1" />
		<edge from-layer="676" from-port="2" to-layer="677" to-port="1" />
		<edge from-layer="677" from-port="2" to-layer="678" to-port="0" />
		<edge from-layer="678" from-port="1" to-layer="683" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="683" to-port="1" />
		<edge from-layer="680" from-port="0" to-layer="683" to-port="2" />
		<edge from-layer="681" from-port="0" to-layer="683" to-port="3" />
		<edge from-layer="682" from-port="0" to-layer="683" to-port="4" />
		<edge from-layer="683" from-port="5" to-layer="698" to-port="0" />
		<edge from-layer="684" from-port="0" to-layer="692" to-port="0" />
		<edge from-layer="684" from-port="0" to-layer="686" to-port="0" />
		<edge from-layer="685" from-port="0" to-layer="690" to-port="1" />
		<edge from-layer="685" from-port="0" to-layer="691" to-port="0" />
		<edge from-layer="686" from-port="1" to-layer="689" to-port="0" />
		<edge from-layer="687" from-port="0" to-layer="689" to-port="1" />
		<edge from-layer="688" from-port="0" to-layer="689" to-port="2" />
		<edge from-layer="689" from-port="3" to-layer="690" to-port="0" />
		<edge from-layer="689" from-port="4" to-layer="691" to-port="2" />
		<edge from-layer="690" from-port="2" to-layer="691" to-port="1" />
		<edge from-layer="691" from-port="3" to-layer="692" to-port="1" />
		<edge from-layer="692" from-port="2" to-layer="697" to-port="0" />
		<edge from-layer="693" from-port="0" to-layer="697" to-port="1" />
		<edge from-layer="694" from-port="0" to-layer="697" to-port="2" />
		<edge from-layer="695" from-port="0" to-layer="697" to-port="3" />
		<edge from-layer="696" from-port="0" to-layer="697" to-port="4" />
		<edge from-layer="697" from-port="5" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="698" from-port="2" to-layer="702" to-port="0" />
		<edge from-layer="699" from-port="0" to-layer="708" to-port="0" />
		<edge from-layer="699" from-port="0" to-layer="701" to-port="0" />
		<edge from-layer="700" from-port="0" to-layer="706" to-port="0" />
		<edge from-layer="700" from-port="0" to-layer="707" to-port="0" />
		<edge from-layer="701" from-port="1" to-layer="707" to-port="1" />
		<edge from-layer="702" from-port="1" to-layer="703" to-port="0" />
		<edge from-layer="703" from-port="1" to-layer="705" to-port="0" />
		<edge from-layer="704" from-port="0" to-layer="705" to-port="1" />
		<edge from-layer="705" from-port="2" to-layer="706" to-port="1" />
		<edge from-layer="706" from-port="2" to-layer="707" to-port="2" />
		<edge from-layer="707" from-port="3" to-layer="708" to-port="1" />
		<edge from-layer="708" from-port="2" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="710" to-port="0" />
		<edge from-layer="710" from-port="1" to-layer="715" to-port="0" />
		<edge from-layer="711" from-port="0" to-layer="715" to-port="1" />
		<edge from-layer="712" from-port="0" to-layer="715" to-port="2" />
		<edge from-layer="713" from-port="0" to-layer="715" to-port="3" />
		<edge from-layer="714" from-port="0" to-layer="715" to-port="4" />
		<edge from-layer="715" from-port="5" to-layer="720" to-port="0" />
		<edge from-layer="716" from-port="0" to-layer="717" to-port="0" />
		<edge from-layer="717" from-port="1" to-layer="719" to-port="0" />
		<edge from-layer="718" from-port="0" to-layer="719" to-port="1" />
		<edge from-layer="719" from-port="2" to-layer="720" to-port="1" />
		<edge from-layer="720" from-port="2" to-layer="724" to-port="0" />
		<edge from-layer="720" from-port="2" to-layer="731" to-port="0" />
		<edge from-layer="721" from-port="0" to-layer="723" to-port="0" />
		<edge from-layer="721" from-port="0" to-layer="730" to-port="0" />
		<edge from-layer="722" from-port="0" to-layer="728" to-port="0" />
		<edge from-layer="722" from-port="0" to-layer="729" to-port="0" />
		<edge from-layer="723" from-port="1" to-layer="729" to-port="1" />
		<edge from-layer="724" from-port="1" to-layer="725" to-port="0" />
		<edge from-layer="725" from-port="1" to-layer="727" to-port="0" />
		<edge from-layer="726" from-port="0" to-layer="727" to-port="1" />
		<edge from-layer="727" from-port="2" to-layer="728" to-port="1" />
		<edge from-layer="728" from-port="2" to-layer="729" to-port="2" />
		<edge from-layer="729" from-port="3" to-layer="730" to-port="1" />
		<edge from-layer="730" from-port="2" to-layer="731" to-port="1" />
		<edge from-layer="731" from-port="2" to-layer="736" to-port="0" />
		<edge from-layer="732" from-port="0" to-layer="736" to-port="1" />
		<edge from-layer="733" from-port="0" to-layer="736" to-port="2" />
		<edge from-layer="734" from-port="0" to-layer="736" to-port="3" />
		<edge from-layer="735" from-port="0" to-layer="736" to-port="4" />
		<edge from-layer="736" from-port="5" to-layer="843" to-port="1" />
		<edge from-layer="736" from-port="5" to-layer="751" to-port="0" />
		<edge from-layer="737" from-port="0" to-layer="739" to-port="0" />
		<edge from-layer="737" from-port="0" to-layer="745" to-port="0" />
		<edge from-layer="738" from-port="0" to-layer="743" to-port="1" />
		<edge from-layer="738" from-port="0" to-layer="744" to-port="0" />
		<edge from-layer="739" from-port="1" to-layer="742" to-port="0" />
		<edge from-layer="740" from-port="0" to-layer="742" to-port="1" />
		<edge from-layer="741" from-port="0" to-layer="742" to-port="2" />
		<edge from-layer="742" from-port="4" to-layer="744" to-port="2" />
		<edge from-layer="742" from-port="3" to-layer="743" to-port="0" />
		<edge from-layer="743" from-port="2" to-layer="744" to-port="1" />
		<edge from-layer="744" from-port="3" to-layer="745" to-port="1" />
		<edge from-layer="745" from-port="2" to-layer="750" to-port="0" />
		<edge from-layer="746" from-port="0" to-layer="750" to-port="1" />
		<edge from-layer="747" from-port="0" to-layer="750" to-port="2" />
		<edge from-layer="748" from-port="0" to-layer="750" to-port="3" />
		<edge from-layer="749" from-port="0" to-layer="750" to-port="4" />
		<edge from-layer="750" from-port="5" to-layer="751" to-port="1" />
		<edge from-layer="751" from-port="2" to-layer="762" to-port="0" />
		<edge from-layer="751" from-port="2" to-layer="755" to-port="0" />
		<edge from-layer="752" from-port="0" to-layer="761" to-port="0" />
		<edge from-layer="752" from-port="0" to-layer="754" to-port="0" />
		<edge from-layer="753" from-port="0" to-layer="759" to-port="0" />
		<edge from-layer="753" from-port="0" to-layer="760" to-port="0" />
		<edge from-layer="754" from-port="1" to-layer="760" to-port="1" />
		<edge from-layer="755" from-port="1" to-layer="756" to-port="0" />
		<edge from-layer="756" from-port="1" to-layer="758" to-port="0" />
		<edge from-layer="757" from-port="0" to-layer="758" to-port="1" />
		<edge from-layer="758" from-port="2" to-layer="759" to-port="1" />
		<edge from-layer="759" from-port="2" to-layer="760" to-port="2" />
		<edge from-layer="760" from-port="3" to-layer="761" to-port="1" />
		<edge from-layer="761" from-port="2" to-layer="762" to-port="1" />
		<edge from-layer="762" from-port="2" to-layer="767" to-port="0" />
		<edge from-layer="763" from-port="0" to-layer="767" to-port="1" />
		<edge from-layer="764" from-port="0" to-layer="767" to-port="2" />
		<edge from-layer="765" from-port="0" to-layer="767" to-port="3" />
		<edge from-layer="766" from-port="0" to-layer="767" to-port="4" />
		<edge from-layer="767" from-port="5" to-layer="772" to-port="0" />
		<edge from-layer="768" from-port="0" to-layer="769" to-port="0" />
		<edge from-layer="769" from-port="1" to-layer="771" to-port="0" />
		<edge from-layer="770" from-port="0" to-layer="771" to-port="1" />
		<edge from-layer="771" from-port="2" to-layer="772" to-port="1" />
		<edge from-layer="772" from-port="2" to-layer="776" to-port="0" />
		<edge from-layer="772" from-port="2" to-layer="783" to-port="0" />
		<edge from-layer="773" from-port="0" to-layer="775" to-port="0" />
		<edge from-layer="773" from-port="0" to-layer="782" to-port="0" />
		<edge from-layer="774" from-port="0" to-layer="780" to-port="0" />
		<edge from-layer="774" from-port="0" to-layer="781" to-port="0" />
		<edge from-layer="775" from-port="1" to-layer="781" to-port="1" />
		<edge from-layer="776" from-port="1" to-layer="777" to-port="0" />
		<edge from-layer="777" from-port="1" to-layer="779" to-port="0" />
		<edge from-layer="778" from-port="0" to-layer="779" to-port="1" />
		<edge from-layer="779" from-port="2" to-layer="780" to-port="1" />
		<edge from-layer="780" from-port="2" to-layer="781" to-port="2" />
		<edge from-layer="781" from-port="3" to-layer="782" to-port="1" />
		<edge from-layer="782" from-port="2" to-layer="783" to-port="1" />
		<edge from-layer="783" from-port="2" to-layer="784" to-port="0" />
		<edge from-layer="784" from-port="1" to-layer="789" to-port="0" />
		<edge from-layer="785" from-port="0" to-layer="789" to-port="1" />
		<edge from-layer="786" from-port="0" to-layer="789" to-port="2" />
		<edge from-layer="787" from-port="0" to-layer="789" to-port="3" />
		<edge from-layer="788" from-port="0" to-layer="789" to-port="4" />
		<edge from-layer="789" from-port="5" to-layer="804" to-port="0" />
		<edge from-layer="790" from-port="0" to-layer="792" to-port="0" />
		<edge from-layer="790" from-port="0" to-layer="798" to-port="0" />
		<edge from-layer="791" from-port="0" to-layer="796" to-port="1" />
		<edge from-layer="791" from-port="0" to-layer="797" to-port="0" />
		<edge from-layer="792" from-port="1" to-layer="795" to-port="0" />
		<edge from-layer="793" from-port="0" to-layer="795" to-port="1" />
		<edge from-layer="794" from-port="0" to-layer="795" to-port="2" />
		<edge from-layer="795" from-port="4" to-layer="797" to-port="2" />
		<edge from-layer="795" from-port="3" to-layer="796" to-port="0" />
		<edge from-layer="796" from-port="2" to-layer="797" to-port="1" />
		<edge from-layer="797" from-port="3" to-layer="798" to-port="1" />
		<edge from-layer="798" from-port="2" to-layer="803" to-port="0" />
		<edge from-layer="799" from-port="0" to-layer="803" to-port="1" />
		<edge from-layer="800" from-port="0" to-layer="803" to-port="2" />
		<edge from-layer="801" from-port="0" to-layer="803" to-port="3" />
		<edge from-layer="802" from-port="0" to-layer="803" to-port="4" />
		<edge from-layer="803" from-port="5" to-layer="804" to-port="1" />
		<edge from-layer="804" from-port="2" to-layer="808" to-port="0" />
		<edge from-layer="804" from-port="2" to-layer="815" to-port="0" />
		<edge from-layer="805" from-port="0" to-layer="814" to-port="0" />
		<edge from-layer="805" from-port="0" to-layer="807" to-port="0" />
		<edge from-layer="806" from-port="0" to-layer="812" to-port="0" />
		<edge from-layer="806" from-port="0" to-layer="813" to-port="0" />
		<edge from-layer="807" from-port="1" to-layer="813" to-port="1" />
		<edge from-layer="808" from-port="1" to-layer="809" to-port="0" />
		<edge from-layer="809" from-port="1" to-layer="811" to-port="0" />
		<edge from-layer="810" from-port="0" to-layer="811" to-port="1" />
		<edge from-layer="811" from-port="2" to-layer="812" to-port="1" />
		<edge from-layer="812" from-port="2" to-layer="813" to-port="2" />
		<edge from-layer="813" from-port="3" to-layer="814" to-port="1" />
		<edge from-layer="814" from-port="2" to-layer="815" to-port="1" />
		<edge from-layer="815" from-port="2" to-layer="816" to-port="0" />
		<edge from-layer="816" from-port="1" to-layer="821" to-port="0" />
		<edge from-layer="817" from-port="0" to-layer="821" to-port="1" />
		<edge from-layer="818" from-port="0" to-layer="821" to-port="2" />
		<edge from-layer="819" from-port="0" to-layer="821" to-port="3" />
		<edge from-layer="820" from-port="0" to-layer="821" to-port="4" />
		<edge from-layer="821" from-port="5" to-layer="826" to-port="0" />
		<edge from-layer="822" from-port="0" to-layer="823" to-port="0" />
		<edge from-layer="823" from-port="1" to-layer="825" to-port="0" />
		<edge from-layer="824" from-port="0" to-layer="825" to-port="1" />
		<edge from-layer="825" from-port="2" to-layer="826" to-port="1" />
		<edge from-layer="826" from-port="2" to-layer="837" to-port="0" />
		<edge from-layer="826" from-port="2" to-layer="830" to-port="0" />
		<edge from-layer="827" from-port="0" to-layer="836" to-port="0" />
		<edge from-layer="827" from-port="0" to-layer="829" to-port="0" />
		<edge from-layer="828" from-port="0" to-layer="834" to-port="0" />
		<edge from-layer="828" from-port="0" to-layer="835" to-port="0" />
		<edge from-layer="829" from-port="1" to-layer="835" to-port="1" />
		<edge from-layer="830" from-port="1" to-layer="831" to-port="0" />
		<edge from-layer="831" from-port="1" to-layer="833" to-port="0" />
		<edge from-layer="832" from-port="0" to-layer="833" to-port="1" />
		<edge from-layer="833" from-port="2" to-layer="834" to-port="1" />
		<edge from-layer="834" from-port="2" to-layer="835" to-port="2" />
		<edge from-layer="835" from-port="3" to-layer="836" to-port="1" />
		<edge from-layer="836" from-port="2" to-layer="837" to-port="1" />
		<edge from-layer="837" from-port="2" to-layer="842" to-port="0" />
		<edge from-layer="838" from-port="0" to-layer="842" to-port="1" />
		<edge from-layer="839" from-port="0" to-layer="842" to-port="2" />
		<edge from-layer="840" from-port="0" to-layer="842" to-port="3" />
		<edge from-layer="841" from-port="0" to-layer="842" to-port="4" />
		<edge from-layer="842" from-port="5" to-layer="843" to-port="0" />
		<edge from-layer="843" from-port="2" to-layer="848" to-port="0" />
		<edge from-layer="844" from-port="0" to-layer="848" to-port="1" />
		<edge from-layer="845" from-port="0" to-layer="848" to-port="2" />
		<edge from-layer="846" from-port="0" to-layer="848" to-port="3" />
		<edge from-layer="847" from-port="0" to-layer="848" to-port="4" />
		<edge from-layer="848" from-port="5" to-layer="853" to-port="0" />
		<edge from-layer="848" from-port="5" to-layer="924" to-port="1" />
		<edge from-layer="849" from-port="0" to-layer="850" to-port="0" />
		<edge from-layer="850" from-port="1" to-layer="852" to-port="0" />
		<edge from-layer="851" from-port="0" to-layer="852" to-port="1" />
		<edge from-layer="852" from-port="2" to-layer="853" to-port="1" />
		<edge from-layer="853" from-port="2" to-layer="857" to-port="0" />
		<edge from-layer="853" from-port="2" to-layer="864" to-port="0" />
		<edge from-layer="854" from-port="0" to-layer="863" to-port="0" />
		<edge from-layer="854" from-port="0" to-layer="856" to-port="0" />
		<edge from-layer="855" from-port="0" to-layer="862" to-port="0" />
		<edge from-layer="855" from-port="0" to-layer="861" to-port="0" />
		<edge from-layer="856" from-port="1" to-layer="862" to-port="1" />
		<edge from-layer="857" from-port="1" to-layer="858" to-port="0" />
		<edge from-layer="858" from-port="1" to-layer="860" to-port="0" />
		<edge from-layer="859" from-port="0" to-layer="860" to-port="1" />
		<edge from-layer="860" from-port="2" to-layer="861" to-port="1" />
		<edge from-layer="861" from-port="2" to-layer="862" to-port="2" />
		<edge from-layer="862" from-port="3" to-layer="863" to-port="1" />
		<edge from-layer="863" from-port="2" to-layer="864" to-port="1" />
		<edge from-layer="864" from-port="2" to-layer="865" to-port="0" />
		<edge from-layer="865" from-port="1" to-layer="870" to-port="0" />
		<edge from-layer="866" from-port="0" to-layer="870" to-port="1" />
		<edge from-layer="867" from-port="0" to-layer="870" to-port="2" />
		<edge from-layer="868" from-port="0" to-layer="870" to-port="3" />
		<edge from-layer="869" from-port="0" to-layer="870" to-port="4" />
		<edge from-layer="870" from-port="5" to-layer="885" to-port="0" />
		<edge from-layer="871" from-port="0" to-layer="879" to-port="0" />
		<edge from-layer="871" from-port="0" to-layer="873" to-port="0" />
		<edge from-layer="872" from-port="0" to-layer="877" to-port="1" />
		<edge from-layer="872" from-port="0" to-layer="878" to-port="0" />
		<edge from-layer="873" from-port="1" to-layer="876" to-port="0" />
		<edge from-layer="874" from-port="0" to-layer="876" to-port="1" />
		<edge from-layer="875" from-port="0" to-layer="876" to-port="2" />
		<edge from-layer="876" from-port="3" to-layer="877" to-port="0" />
		<edge from-layer="876" from-port="4" to-layer="878" to-port="2" />
		<edge from-layer="877" from-port="2" to-layer="878" to-port="1" />
		<edge from-layer="878" from-port="3" to-layer="879" to-port="1" />
		<edge from-layer="879" from-port="2" to-layer="884" to-port="0" />
		<edge from-layer="880" from-port="0" to-layer="884" to-port="1" />
		<edge from-layer="881" from-port="0" to-layer="884" to-port="2" />
		<edge from-layer="882" from-port="0" to-layer="884" to-port="3" />
		<edge from-layer="883" from-port="0" to-layer="884" to-port="4" />
		<edge from-layer="884" from-port="5" to-layer="885" to-port="1" />
		<edge from-layer="885" from-port="2" to-layer="889" to-port="0" />
		<edge from-layer="885" from-port="2" to-layer="896" to-port="0" />
		<edge from-layer="886" from-port="0" to-layer="888" to-port="0" />
		<edge from-layer="886" from-port="0" to-layer="895" to-port="0" />
		<edge from-layer="887" from-port="0" to-layer="894" to-port="0" />
		<edge from-layer="887" from-port="0" to-layer="893" to-port="0" />
		<edge from-layer="888" from-port="1" to-layer="894" to-port="1" />
		<edge from-layer="889" from-port="1" to-layer="890" to-port="0" />
		<edge from-layer="890" from-port="1" to-layer="892" to-port="0" />
		<edge from-layer="891" from-port="0" to-layer="892" to-port="1" />
		<edge from-layer="892" from-port="2" to-layer="893" to-port="1" />
		<edge from-layer="893" from-port="2" to-layer="894" to-port="2" />
		<edge from-layer="894" from-port="3" to-layer="895" to-port="1" />
		<edge from-layer="895" from-port="2" to-layer="896" to-port="1" />
		<edge from-layer="896" from-port="2" to-layer="897" to-port="0" />
		<edge from-layer="897" from-port="1" to-layer="902" to-port="0" />
		<edge from-layer="898" from-port="0" to-layer="902" to-port="1" />
		<edge from-layer="899" from-port="0" to-layer="902" to-port="2" />
		<edge from-layer="900" from-port="0" to-layer="902" to-port="3" />
		<edge from-layer="901" from-port="0" to-layer="902" to-port="4" />
		<edge from-layer="902" from-port="5" to-layer="907" to-port="0" />
		<edge from-layer="903" from-port="0" to-layer="904" to-port="0" />
		<edge from-layer="904" from-port="1" to-layer="906" to-port="0" />
		<edge from-layer="905" from-port="0" to-layer="906" to-port="1" />
		<edge from-layer="906" from-port="2" to-layer="907" to-port="1" />
		<edge from-layer="907" from-port="2" to-layer="911" to-port="0" />
		<edge from-layer="907" from-port="2" to-layer="918" to-port="0" />
		<edge from-layer="908" from-port="0" to-layer="910" to-port="0" />
		<edge from-layer="908" from-port="0" to-layer="917" to-port="0" />
		<edge from-layer="909" from-port="0" to-layer="915" to-port="0" />
		<edge from-layer="909" from-port="0" to-layer="916" to-port="0" />
		<edge from-layer="910" from-port="1" to-layer="916" to-port="1" />
		<edge from-layer="911" from-port="1" to-layer="912" to-port="0" />
		<edge from-layer="912" from-port="1" to-layer="914" to-port="0" />
		<edge from-layer="913" from-port="0" to-layer="914" to-port="1" />
		<edge from-layer="914" from-port="2" to-layer="915" to-port="1" />
		<edge from-layer="915" from-port="2" to-layer="916" to-port="2" />
		<edge from-layer="916" from-port="3" to-layer="917" to-port="1" />
		<edge from-layer="917" from-port="2" to-layer="918" to-port="1" />
		<edge from-layer="918" from-port="2" to-layer="923" to-port="0" />
		<edge from-layer="919" from-port="0" to-layer="923" to-port="1" />
		<edge from-layer="920" from-port="0" to-layer="923" to-port="2" />
		<edge from-layer="921" from-port="0" to-layer="923" to-port="3" />
		<edge from-layer="922" from-port="0" to-layer="923" to-port="4" />
		<edge from-layer="923" from-port="5" to-layer="924" to-port="0" />
		<edge from-layer="924" from-port="2" to-layer="929" to-port="0" />
		<edge from-layer="925" from-port="0" to-layer="929" to-port="1" />
		<edge from-layer="926" from-port="0" to-layer="929" to-port="2" />
		<edge from-layer="927" from-port="0" to-layer="929" to-port="3" />
		<edge from-layer="928" from-port="0" to-layer="929" to-port="4" />
		<edge from-layer="929" from-port="5" to-layer="1005" to-port="1" />
		<edge from-layer="929" from-port="5" to-layer="934" to-port="0" />
		<edge from-layer="930" from-port="0" to-layer="931" to-port="0" />
		<edge from-layer="931" from-port="1" to-layer="933" to-port="0" />
		<edge from-layer="932" from-port="0" to-layer="933" to-port="1" />
		<edge from-layer="933" from-port="2" to-layer="934" to-port="1" />
		<edge from-layer="934" from-port="2" to-layer="938" to-port="0" />
		<edge from-layer="934" from-port="2" to-layer="945" to-port="0" />
		<edge from-layer="935" from-port="0" to-layer="937" to-port="0" />
		<edge from-layer="935" from-port="0" to-layer="944" to-port="0" />
		<edge from-layer="936" from-port="0" to-layer="943" to-port="0" />
		<edge from-layer="936" from-port="0" to-layer="942" to-port="0" />
		<edge from-layer="937" from-port="1" to-layer="943" to-port="1" />
		<edge from-layer="938" from-port="1" to-layer="939" to-port="0" />
		<edge from-layer="939" from-port="1" to-layer="941" to-port="0" />
		<edge from-layer="940" from-port="0" to-layer="941" to-port="1" />
		<edge from-layer="941" from-port="2" to-layer="942" to-port="1" />
		<edge from-layer="942" from-port="2" to-layer="943" to-port="2" />
		<edge from-layer="943" from-port="3" to-layer="944" to-port="1" />
		<edge from-layer="944" from-port="2" to-layer="945" to-port="1" />
		<edge from-layer="945" from-port="2" to-layer="946" to-port="0" />
		<edge from-layer="946" from-port="1" to-layer="951" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="951" to-port="1" />
		<edge from-layer="948" from-port="0" to-layer="951" to-port="2" />
		<edge from-layer="949" from-port="0" to-layer="951" to-port="3" />
		<edge from-layer="950" from-port="0" to-layer="951" to-port="4" />
		<edge from-layer="951" from-port="5" to-layer="966" to-port="0" />
		<edge from-layer="952" from-port="0" to-layer="954" to-port="0" />
		<edge from-layer="952" from-port="0" to-layer="960" to-port="0" />
		<edge from-layer="953" from-port="0" to-layer="958" to-port="1" />
		<edge from-layer="953" from-port="0" to-layer="959" to-port="0" />
		<edge from-layer="954" from-port="1" to-layer="957" to-port="0" />
		<edge from-layer="955" from-port="0" to-layer="957" to-port="1" />
		<edge from-layer="956" from-port="0" to-layer="957" to-port="2" />
		<edge from-layer="957" from-port="3" to-layer="958" to-port="0" />
		<edge from-layer="957" from-port="4" to-layer="959" to-port="2" />
		<edge from-layer="958" from-port="2" to-layer="959" to-port="1" />
		<edge from-layer="959" from-port="3" to-layer="960" to-port="1" />
		<edge from-layer="960" from-port="2" to-layer="965" to-port="0" />
		<edge from-layer="961" from-port="0" to-layer="965" to-port="1" />
		<edge from-layer="962" from-port="0" to-layer="965" to-port="2" />
		<edge from-layer="963" from-port="0" to-layer="965" to-port="3" />
		<edge from-layer="964" from-port="0" to-layer="965" to-port="4" />
		<edge from-layer="965" from-port="5" to-layer="966" to-port="1" />
		<edge from-layer="966" from-port="2" to-layer="977" to-port="0" />
		<edge from-layer="966" from-port="2" to-layer="970" to-port="0" />
		<edge from-layer="967" from-port="0" to-layer="976" to-port="0" />
		<edge from-layer="967" from-port="0" to-layer="969" to-port="0" />
		<edge from-layer="968" from-port="0" to-layer="974" to-port="0" />
		<edge from-layer="968" from-port="0" to-layer="975" to-port="0" />
		<edge from-layer="969" from-port="1" to-layer="975" to-port="1" />
		<edge from-layer="970" from-port="1" to-layer="971" to-port="0" />
		<edge from-layer="971" from-port="1" to-layer="973" to-port="0" />
		<edge from-layer="972" from-port="0" to-layer="973" to-port="1" />
		<edge from-layer="973" from-port="2" to-layer="974" to-port="1" />
		<edge from-layer="974" from-port="2" to-layer="975" to-port="2" />
		<edge from-layer="975" from-port="3" to-layer="976" to-port="1" />
		<edge from-layer="976" from-port="2" to-layer="977" to-port="1" />
		<edge from-layer="977" from-port="2" to-layer="978" to-port="0" />
		<edge from-layer="978" from-port="1" to-layer="983" to-port="0" />
		<edge from-layer="979" from-port="0" to-layer="983" to-port="1" />
		<edge from-layer="980" from-port="0" to-layer="983" to-port="2" />
		<edge from-layer="981" from-port="0" to-layer="983" to-port="3" />
		<edge from-layer="982" from-port="0" to-layer="983" to-port="4" />
		<edge from-layer="983" from-port="5" to-layer="988" to-port="0" />
		<edge from-layer="984" from-port="0" to-layer="985" to-port="0" />
		<edge from-layer="985" from-port="1" to-layer="987" to-port="0" />
		<edge from-layer="986" from-port="0" to-layer="987" to-port="1" />
		<edge from-layer="987" from-port="2" to-layer="988" to-port="1" />
		<edge from-layer="988" from-port="2" to-layer="992" to-port="0" />
		<edge from-layer="988" from-port="2" to-layer="999" to-port="0" />
		<edge from-layer="989" from-port="0" to-layer="998" to-port="0" />
		<edge from-layer="989" from-port="0" to-layer="991" to-port="0" />
		<edge from-layer="990" from-port="0" to-layer="997" to-port="0" />
		<edge from-layer="990" from-port="0" to-layer="996" to-port="0" />
		<edge from-layer="991" from-port="1" to-layer="997" to-port="1" />
		<edge from-layer="992" from-port="1" to-layer="993" to-port="0" />
		<edge from-layer="993" from-port="1" to-layer="995" to-port="0" />
		<edge from-layer="994" from-port="0" to-layer="995" to-port="1" />
		<edge from-layer="995" from-port="2" to-layer="996" to-port="1" />
		<edge from-layer="996" from-port="2" to-layer="997" to-port="2" />
		<edge from-layer="997" from-port="3" to-layer="998" to-port="1" />
		<edge from-layer="998" from-port="2" to-layer="999" to-port="1" />
		<edge from-layer="999" from-port="2" to-layer="1004" to-port="0" />
		<edge from-layer="1000" from-port="0" to-layer="1004" to-port="1" />
		<edge from-layer="1001" from-port="0" to-layer="1004" to-port="2" />
		<edge from-layer="1002" from-port="0" to-layer="1004" to-port="3" />
		<edge from-layer="1003" from-port="0" to-layer="1004" to-port="4" />
		<edge from-layer="1004" from-port="5" to-layer="1005" to-port="0" />
		<edge from-layer="1005" from-port="2" to-layer="1010" to-port="0" />
		<edge from-layer="1006" from-port="0" to-layer="1010" to-port="1" />
		<edge from-layer="1007" from-port="0" to-layer="1010" to-port="2" />
		<edge from-layer="1008" from-port="0" to-layer="1010" to-port="3" />
		<edge from-layer="1009" from-port="0" to-layer="1010" to-port="4" />
		<edge from-layer="1010" from-port="5" to-layer="1015" to-port="0" />
		<edge from-layer="1010" from-port="5" to-layer="1086" to-port="1" />
		<edge from-layer="1011" from-port="0" to-layer="1012" to-port="0" />
		<edge from-layer="1012" from-port="1" to-layer="1014" to-port="0" />
		<edge from-layer="1013" from-port="0" to-layer="1014" to-port="1" />
		<edge from-layer="1014" from-port="2" to-layer="1015" to-port="1" />
		<edge from-layer="1015" from-port="2" to-layer="1019" to-port="0" />
		<edge from-layer="1015" from-port="2" to-layer="1026" to-port="0" />
		<edge from-layer="1016" from-port="0" to-layer="1018" to-port="0" />
		<edge from-layer="1016" from-port="0" to-layer="1025" to-port="0" />
		<edge from-layer="1017" from-port="0" to-layer="1023" to-port="0" />
		<edge from-layer="1017" from-port="0" to-layer="1024" to-port="0" />
		<edge from-layer="1018" from-port="1" to-layer="1024" to-port="1" />
		<edge from-layer="1019" from-port="1" to-layer="1020" to-port="0" />
		<edge from-layer="1020" from-port="1" to-layer="1022" to-port="0" />
		<edge from-layer="1021" from-port="0" to-layer="1022" to-port="1" />
		<edge from-layer="1022" from-port="2" to-layer="1023" to-port="1" />
		<edge from-layer="1023" from-port="2" to-layer="1024" to-port="2" />
		<edge from-layer="1024" from-port="3" to-layer="1025" to-port="1" />
		<edge from-layer="1025" from-port="2" to-layer="1026" to-port="1" />
		<edge from-layer="1026" from-port="2" to-layer="1027" to-port="0" />
		<edge from-layer="1027" from-port="1" to-layer="1032" to-port="0" />
		<edge from-layer="1028" from-port="0" to-layer="1032" to-port="1" />
		<edge from-layer="1029" from-port="0" to-layer="1032" to-port="2" />
		<edge from-layer="1030" from-port="0" to-layer="1032" to-port="3" />
		<edge from-layer="1031" from-port="0" to-layer="1032" to-port="4" />
		<edge from-layer="1032" from-port="5" to-layer="1047" to-port="0" />
		<edge from-layer="1033" from-port="0" to-layer="1035" to-port="0" />
		<edge from-layer="1033" from-port="0" to-layer="1041" to-port="0" />
		<edge from-layer="1034" from-port="0" to-layer="1039" to-port="1" />
		<edge from-layer="1034" from-port="0" to-layer="1040" to-port="0" />
		<edge from-layer="1035" from-port="1" to-layer="1038" to-port="0" />
		<edge from-layer="1036" from-port="0" to-layer="1038" to-port="1" />
		<edge from-layer="1037" from-port="0" to-layer="1038" to-port="2" />
		<edge from-layer="1038" from-port="3" to-layer="1039" to-port="0" />
		<edge from-layer="1038" from-port="4" to-layer="1040" to-port="2" />
		<edge from-layer="1039" from-port="2" to-layer="1040" to-port="1" />
		<edge from-layer="1040" from-port="3" to-layer="1041" to-port="1" />
		<edge from-layer="1041" from-port="2" to-layer="1046" to-port="0" />
		<edge from-layer="1042" from-port="0" to-layer="1046" to-port="1" />
		<edge from-layer="1043" from-port="0" to-layer="1046" to-port="2" />
		<edge from-layer="1044" from-port="0" to-layer="1046" to-port="3" />
		<edge from-layer="1045" from-port="0" to-layer="1046" to-port="4" />
		<edge from-layer="1046" from-port="5" to-layer="1047" to-port="1" />
		<edge from-layer="1047" from-port="2" to-layer="1051" to-port="0" />
		<edge from-layer="1047" from-port="2" to-layer="1058" to-port="0" />
		<edge from-layer="1048" from-port="0" to-layer="1050" to-port="0" />
		<edge from-layer="1048" from-port="0" to-layer="1057" to-port="0" />
		<edge from-layer="1049" from-port="0" to-layer="1056" to-port="0" />
		<edge from-layer="1049" from-port="0" to-layer="1055" to-port="0" />
		<edge from-layer="1050" from-port="1" to-layer="1056" to-port="1" />
		<edge from-layer="1051" from-port="1" to-layer="1052" to-port="0" />
		<edge from-layer="1052" from-port="1" to-layer="1054" to-port="0" />
		<edge from-layer="1053" from-port="0" to-layer="1054" to-port="1" />
		<edge from-layer="1054" from-port="2" to-layer="1055" to-port="1" />
		<edge from-layer="1055" from-port="2" to-layer="1056" to-port="2" />
		<edge from-layer="1056" from-port="3" to-layer="1057" to-port="1" />
		<edge from-layer="1057" from-port="2" to-layer="1058" to-port="1" />
		<edge from-layer="1058" from-port="2" to-layer="1059" to-port="0" />
		<edge from-layer="1059" from-port="1" to-layer="1064" to-port="0" />
		<edge from-layer="1060" from-port="0" to-layer="1064" to-port="1" />
		<edge from-layer="1061" from-port="0" to-layer="1064" to-port="2" />
		<edge from-layer="1062" from-port="0" to-layer="1064" to-port="3" />
		<edge from-layer="1063" from-port="0" to-layer="1064" to-port="4" />
		<edge from-layer="1064" from-port="5" to-layer="1069" to-port="0" />
		<edge from-layer="1065" from-port="0" to-layer="1066" to-port="0" />
		<edge from-layer="1066" from-port="1" to-layer="1068" to-port="0" />
		<edge from-layer="1067" from-port="0" to-layer="1068" to-port="1" />
		<edge from-layer="1068" from-port="2" to-layer="1069" to-port="1" />
		<edge from-layer="1069" from-port="2" to-layer="1073" to-port="0" />
		<edge from-layer="1069" from-port="2" to-layer="1080" to-port="0" />
		<edge from-layer="1070" from-port="0" to-layer="1072" to-port="0" />
		<edge from-layer="1070" from-port="0" to-layer="1079" to-port="0" />
		<edge from-layer="1071" from-port="0" to-layer="1077" to-port="0" />
		<edge from-layer="1071" from-port="0" to-layer="1078" to-port="0" />
		<edge from-layer="1072" from-port="1" to-layer="1078" to-port="1" />
		<edge from-layer="1073" from-port="1" to-layer="1074" to-port="0" />
		<edge from-layer="1074" from-port="1" to-layer="1076" to-port="0" />
		<edge from-layer="1075" from-port="0" to-layer="1076" to-port="1" />
		<edge from-layer="1076" from-port="2" to-layer="1077" to-port="1" />
		<edge from-layer="1077" from-port="2" to-layer="1078" to-port="2" />
		<edge from-layer="1078" from-port="3" to-layer="1079" to-port="1" />
		<edge from-layer="1079" from-port="2" to-layer="1080" to-port="1" />
		<edge from-layer="1080" from-port="2" to-layer="1085" to-port="0" />
		<edge from-layer="1081" from-port="0" to-layer="1085" to-port="1" />
		<edge from-layer="1082" from-port="0" to-layer="1085" to-port="2" />
		<edge from-layer="1083" from-port="0" to-layer="1085" to-port="3" />
		<edge from-layer="1084" from-port="0" to-layer="1085" to-port="4" />
		<edge from-layer="1085" from-port="5" to-layer="1086" to-port="0" />
		<edge from-layer="1086" from-port="2" to-layer="1091" to-port="0" />
		<edge from-layer="1087" from-port="0" to-layer="1091" to-port="1" />
		<edge from-layer="1088" from-port="0" to-layer="1091" to-port="2" />
		<edge from-layer="1089" from-port="0" to-layer="1091" to-port="3" />
		<edge from-layer="1090" from-port="0" to-layer="1091" to-port="4" />
		<edge from-layer="1091" from-port="5" to-layer="1096" to-port="0" />
		<edge from-layer="1091" from-port="5" to-layer="1167" to-port="1" />
		<edge from-layer="1092" from-port="0" to-layer="1093" to-port="0" />
		<edge from-layer="1093" from-port="1" to-layer="1095" to-port="0" />
		<edge from-layer="1094" from-port="0" to-layer="1095" to-port="1" />
		<edge from-layer="1095" from-port="2" to-layer="1096" to-port="1" />
		<edge from-layer="1096" from-port="2" to-layer="1100" to-port="0" />
		<edge from-layer="1096" from-port="2" to-layer="1107" to-port="0" />
		<edge from-layer="1097" from-port="0" to-layer="1099" to-port="0" />
		<edge from-layer="1097" from-port="0" to-layer="1106" to-port="0" />
		<edge from-layer="1098" from-port="0" to-layer="1104" to-port="0" />
		<edge from-layer="1098" from-port="0" to-layer="1105" to-port="0" />
		<edge from-layer="1099" from-port="1" to-layer="1105" to-port="1" />
		<edge from-layer="1100" from-port="1" to-layer="1101" to-port="0" />
		<edge from-layer="1101" from-port="1" to-layer="1103" to-port="0" />
		<edge from-layer="1102" from-port="0" to-layer="1103" to-port="1" />
		<edge from-layer="1103" from-port="2" to-layer="1104" to-port="1" />
		<edge from-layer="1104" from-port="2" to-layer="1105" to-port="2" />
		<edge from-layer="1105" from-port="3" to-layer="1106" to-port="1" />
		<edge from-layer="1106" from-port="2" to-layer="1107" to-port="1" />
		<edge from-layer="1107" from-port="2" to-layer="1108" to-port="0" />
		<edge from-layer="1108" from-port="1" to-layer="1113" to-port="0" />
		<edge from-layer="1109" from-port="0" to-layer="1113" to-port="1" />
		<edge from-layer="1110" from-port="0" to-layer="1113" to-port="2" />
		<edge from-layer="1111" from-port="0" to-layer="1113" to-port="3" />
		<edge from-layer="1112" from-port="0" to-layer="1113" to-port="4" />
		<edge from-layer="1113" from-port="5" to-layer="1128" to-port="0" />
		<edge from-layer="1114" from-port="0" to-layer="1116" to-port="0" />
		<edge from-layer="1114" from-port="0" to-layer="1122" to-port="0" />
		<edge from-layer="1115" from-port="0" to-layer="1120" to-port="1" />
		<edge from-layer="1115" from-port="0" to-layer="1121" to-port="0" />
		<edge from-layer="1116" from-port="1" to-layer="1119" to-port="0" />
		<edge from-layer="1117" from-port="0" to-layer="1119" to-port="1" />
		<edge from-layer="1118" from-port="0" to-layer="1119" to-port="2" />
		<edge from-layer="1119" from-port="3" to-layer="1120" to-port="0" />
		<edge from-layer="1119" from-port="4" to-layer="1121" to-port="2" />
		<edge from-layer="1120" from-port="2" to-layer="1121" to-port="1" />
		<edge from-layer="1121" from-port="3" to-layer="1122" to-port="1" />
		<edge from-layer="1122" from-port="2" to-layer="1127" to-port="0" />
		<edge from-layer="1123" from-port="0" to-layer="1127" to-port="1" />
		<edge from-layer="1124" from-port="0" to-layer="1127" to-port="2" />
		<edge from-layer="1125" from-port="0" to-layer="1127" to-port="3" />
		<edge from-layer="1126" from-port="0" to-layer="1127" to-port="4" />
		<edge from-layer="1127" from-port="5" to-layer="1128" to-port="1" />
		<edge from-layer="1128" from-port="2" to-layer="1132" to-port="0" />
		<edge from-layer="1128" from-port="2" to-layer="1139" to-port="0" />
		<edge from-layer="1129" from-port="0" to-layer="1131" to-port="0" />
		<edge from-layer="1129" from-port="0" to-layer="1138" to-port="0" />
		<edge from-layer="1130" from-port="0" to-layer="1136" to-port="0" />
		<edge from-layer="1130" from-port="0" to-layer="1137" to-port="0" />
		<edge from-layer="1131" from-port="1" to-layer="1137" to-port="1" />
		<edge from-layer="1132" from-port="1" to-layer="1133" to-port="0" />
		<edge from-layer="1133" from-port="1" to-layer="1135" to-port="0" />
		<edge from-layer="1134" from-port="0" to-layer="1135" to-port="1" />
		<edge from-layer="1135" from-port="2" to-layer="1136" to-port="1" />
		<edge from-layer="1136" from-port="2" to-layer="1137" to-port="2" />
		<edge from-layer="1137" from-port="3" to-layer="1138" to-port="1" />
		<edge from-layer="1138" from-port="2" to-layer="1139" to-port="1" />
		<edge from-layer="1139" from-port="2" to-layer="1140" to-port="0" />
		<edge from-layer="1140" from-port="1" to-layer="1145" to-port="0" />
		<edge from-layer="1141" from-port="0" to-layer="1145" to-port="1" />
		<edge from-layer="1142" from-port="0" to-layer="1145" to-port="2" />
		<edge from-layer="1143" from-port="0" to-layer="1145" to-port="3" />
		<edge from-layer="1144" from-port="0" to-layer="1145" to-port="4" />
		<edge from-layer="1145" from-port="5" to-layer="1150" to-port="0" />
		<edge from-layer="1146" from-port="0" to-layer="1147" to-port="0" />
		<edge from-layer="1147" from-port="1" to-layer="1149" to-port="0" />
		<edge from-layer="1148" from-port="0" to-layer="1149" to-port="1" />
		<edge from-layer="1149" from-port="2" to-layer="1150" to-port="1" />
		<edge from-layer="1150" from-port="2" to-layer="1154" to-port="0" />
		<edge from-layer="1150" from-port="2" to-layer="1161" to-port="0" />
		<edge from-layer="1151" from-port="0" to-layer="1153" to-port="0" />
		<edge from-layer="1151" from-port="0" to-layer="1160" to-port="0" />
		<edge from-layer="1152" from-port="0" to-layer="1158" to-port="0" />
		<edge from-layer="1152" from-port="0" to-layer="1159" to-port="0" />
		<edge from-layer="1153" from-port="1" to-layer="1159" to-port="1" />
		<edge from-layer="1154" from-port="1" to-layer="1155" to-port="0" />
		<edge from-layer="1155" from-port="1" to-layer="1157" to-port="0" />
		<edge from-layer="1156" from-port="0" to-layer="1157" to-port="1" />
		<edge from-layer="1157" from-port="2" to-layer="1158" to-port="1" />
		<edge from-layer="1158" from-port="2" to-layer="1159" to-port="2" />
		<edge from-layer="1159" from-port="3" to-layer="1160" to-port="1" />
		<edge from-layer="1160" from-port="2" to-layer="1161" to-port="1" />
		<edge from-layer="1161" from-port="2" to-layer="1166" to-port="0" />
		<edge from-layer="1162" from-port="0" to-layer="1166" to-port="1" />
		<edge from-layer="1163" from-port="0" to-layer="1166" to-port="2" />
		<edge from-layer="1164" from-port="0" to-layer="1166" to-port="3" />
		<edge from-layer="1165" from-port="0" to-layer="1166" to-port="4" />
		<edge from-layer="1166" from-port="5" to-layer="1167" to-port="0" />
		<edge from-layer="1167" from-port="2" to-layer="1172" to-port="0" />
		<edge from-layer="1168" from-port="0" to-layer="1172" to-port="1" />
		<edge from-layer="1169" from-port="0" to-layer="1172" to-port="2" />
		<edge from-layer="1170" from-port="0" to-layer="1172" to-port="3" />
		<edge from-layer="1171" from-port="0" to-layer="1172" to-port="4" />
		<edge from-layer="1172" from-port="5" to-layer="1177" to-port="0" />
		<edge from-layer="1173" from-port="0" to-layer="1174" to-port="0" />
		<edge from-layer="1174" from-port="1" to-layer="1176" to-port="0" />
		<edge from-layer="1175" from-port="0" to-layer="1176" to-port="1" />
		<edge from-layer="1176" from-port="2" to-layer="1177" to-port="1" />
		<edge from-layer="1177" from-port="2" to-layer="1188" to-port="0" />
		<edge from-layer="1177" from-port="2" to-layer="1181" to-port="0" />
		<edge from-layer="1178" from-port="0" to-layer="1187" to-port="0" />
		<edge from-layer="1178" from-port="0" to-layer="1180" to-port="0" />
		<edge from-layer="1179" from-port="0" to-layer="1185" to-port="0" />
		<edge from-layer="1179" from-port="0" to-layer="1186" to-port="0" />
		<edge from-layer="1180" from-port="1" to-layer="1186" to-port="1" />
		<edge from-layer="1181" from-port="1" to-layer="1182" to-port="0" />
		<edge from-layer="1182" from-port="1" to-layer="1184" to-port="0" />
		<edge from-layer="1183" from-port="0" to-layer="1184" to-port="1" />
		<edge from-layer="1184" from-port="2" to-layer="1185" to-port="1" />
		<edge from-layer="1185" from-port="2" to-layer="1186" to-port="2" />
		<edge from-layer="1186" from-port="3" to-layer="1187" to-port="1" />
		<edge from-layer="1187" from-port="2" to-layer="1188" to-port="1" />
		<edge from-layer="1188" from-port="2" to-layer="1189" to-port="0" />
		<edge from-layer="1189" from-port="1" to-layer="1194" to-port="0" />
		<edge from-layer="1190" from-port="0" to-layer="1194" to-port="1" />
		<edge from-layer="1191" from-port="0" to-layer="1194" to-port="2" />
		<edge from-layer="1192" from-port="0" to-layer="1194" to-port="3" />
		<edge from-layer="1193" from-port="0" to-layer="1194" to-port="4" />
		<edge from-layer="1194" from-port="5" to-layer="1196" to-port="0" />
		<edge from-layer="1194" from-port="5" to-layer="1387" to-port="0" />
		<edge from-layer="1194" from-port="5" to-layer="1404" to-port="0" />
		<edge from-layer="1194" from-port="5" to-layer="1575" to-port="0" />
		<edge from-layer="1194" from-port="5" to-layer="1827" to-port="0" />
		<edge from-layer="1195" from-port="0" to-layer="1196" to-port="1" />
		<edge from-layer="1196" from-port="2" to-layer="1201" to-port="0" />
		<edge from-layer="1197" from-port="0" to-layer="1201" to-port="1" />
		<edge from-layer="1198" from-port="0" to-layer="1201" to-port="2" />
		<edge from-layer="1199" from-port="0" to-layer="1201" to-port="3" />
		<edge from-layer="1200" from-port="0" to-layer="1201" to-port="4" />
		<edge from-layer="1201" from-port="5" to-layer="1202" to-port="0" />
		<edge from-layer="1202" from-port="2" to-layer="1207" to-port="0" />
		<edge from-layer="1203" from-port="0" to-layer="1204" to-port="0" />
		<edge from-layer="1204" from-port="1" to-layer="1206" to-port="0" />
		<edge from-layer="1205" from-port="0" to-layer="1206" to-port="1" />
		<edge from-layer="1206" from-port="2" to-layer="1207" to-port="1" />
		<edge from-layer="1207" from-port="2" to-layer="1211" to-port="0" />
		<edge from-layer="1207" from-port="2" to-layer="1218" to-port="0" />
		<edge from-layer="1208" from-port="0" to-layer="1210" to-port="0" />
		<edge from-layer="1208" from-port="0" to-layer="1217" to-port="0" />
		<edge from-layer="1209" from-port="0" to-layer="1215" to-port="0" />
		<edge from-layer="1209" from-port="0" to-layer="1216" to-port="0" />
		<edge from-layer="1210" from-port="1" to-layer="1216" to-port="1" />
		<edge from-layer="1211" from-port="1" to-layer="1212" to-port="0" />
		<edge from-layer="1212" from-port="1" to-layer="1214" to-port="0" />
		<edge from-layer="1213" from-port="0" to-layer="1214" to-port="1" />
		<edge from-layer="1214" from-port="2" to-layer="1215" to-port="1" />
		<edge from-layer="1215" from-port="2" to-layer="1216" to-port="2" />
		<edge from-layer="1216" from-port="3" to-layer="1217" to-port="1" />
		<edge from-layer="1217" from-port="2" to-layer="1218" to-port="1" />
		<edge from-layer="1218" from-port="2" to-layer="1219" to-port="0" />
		<edge from-layer="1219" from-port="1" to-layer="1224" to-port="0" />
		<edge from-layer="1220" from-port="0" to-layer="1224" to-port="1" />
		<edge from-layer="1221" from-port="0" to-layer="1224" to-port="2" />
		<edge from-layer="1222" from-port="0" to-layer="1224" to-port="3" />
		<edge from-layer="1223" from-port="0" to-layer="1224" to-port="4" />
		<edge from-layer="1224" from-port="5" to-layer="1229" to-port="0" />
		<edge from-layer="1225" from-port="0" to-layer="1226" to-port="0" />
		<edge from-layer="1226" from-port="1" to-layer="1228" to-port="0" />
		<edge from-layer="1227" from-port="0" to-layer="1228" to-port="1" />
		<edge from-layer="1228" from-port="2" to-layer="1229" to-port="1" />
		<edge from-layer="1229" from-port="2" to-layer="1233" to-port="0" />
		<edge from-layer="1229" from-port="2" to-layer="1240" to-port="0" />
		<edge from-layer="1230" from-port="0" to-layer="1239" to-port="0" />
		<edge from-layer="1230" from-port="0" to-layer="1232" to-port="0" />
		<edge from-layer="1231" from-port="0" to-layer="1238" to-port="0" />
		<edge from-layer="1231" from-port="0" to-layer="1237" to-port="0" />
		<edge from-layer="1232" from-port="1" to-layer="1238" to-port="1" />
		<edge from-layer="1233" from-port="1" to-layer="1234" to-port="0" />
		<edge from-layer="1234" from-port="1" to-layer="1236" to-port="0" />
		<edge from-layer="1235" from-port="0" to-layer="1236" to-port="1" />
		<edge from-layer="1236" from-port="2" to-layer="1237" to-port="1" />
		<edge from-layer="1237" from-port="2" to-layer="1238" to-port="2" />
		<edge from-layer="1238" from-port="3" to-layer="1239" to-port="1" />
		<edge from-layer="1239" from-port="2" to-layer="1240" to-port="1" />
		<edge from-layer="1240" from-port="2" to-layer="1241" to-port="0" />
		<edge from-layer="1241" from-port="1" to-layer="1246" to-port="0" />
		<edge from-layer="1242" from-port="0" to-layer="1246" to-port="1" />
		<edge from-layer="1243" from-port="0" to-layer="1246" to-port="2" />
		<edge from-layer="1244" from-port="0" to-layer="1246" to-port="3" />
		<edge from-layer="1245" from-port="0" to-layer="1246" to-port="4" />
		<edge from-layer="1246" from-port="5" to-layer="1761" to-port="0" />
		<edge from-layer="1246" from-port="5" to-layer="1343" to-port="0" />
		<edge from-layer="1246" from-port="5" to-layer="1509" to-port="0" />
		<edge from-layer="1246" from-port="5" to-layer="1360" to-port="0" />
		<edge from-layer="1246" from-port="5" to-layer="1251" to-port="0" />
		<edge from-layer="1247" from-port="0" to-layer="1248" to-port="0" />
		<edge from-layer="1248" from-port="1" to-layer="1250" to-port="0" />
		<edge from-layer="1249" from-port="0" to-layer="1250" to-port="1" />
		<edge from-layer="1250" from-port="2" to-layer="1251" to-port="1" />
		<edge from-layer="1251" from-port="2" to-layer="1262" to-port="0" />
		<edge from-layer="1251" from-port="2" to-layer="1255" to-port="0" />
		<edge from-layer="1252" from-port="0" to-layer="1261" to-port="0" />
		<edge from-layer="1252" from-port="0" to-layer="1254" to-port="0" />
		<edge from-layer="1253" from-port="0" to-layer="1259" to-port="0" />
		<edge from-layer="1253" from-port="0" to-layer="1260" to-port="0" />
		<edge from-layer="1254" from-port="1" to-layer="1260" to-port="1" />
		<edge from-layer="1255" from-port="1" to-layer="1256" to-port="0" />
		<edge from-layer="1256" from-port="1" to-layer="1258" to-port="0" />
		<edge from-layer="1257" from-port="0" to-layer="1258" to-port="1" />
		<edge from-layer="1258" from-port="2" to-layer="1259" to-port="1" />
		<edge from-layer="1259" from-port="2" to-layer="1260" to-port="2" />
		<edge from-layer="1260" from-port="3" to-layer="1261" to-port="1" />
		<edge from-layer="1261" from-port="2" to-layer="1262" to-port="1" />
		<edge from-layer="1262" from-port="2" to-layer="1263" to-port="0" />
		<edge from-layer="1263" from-port="1" to-layer="1268" to-port="0" />
		<edge from-layer="1264" from-port="0" to-layer="1268" to-port="1" />
		<edge from-layer="1265" from-port="0" to-layer="1268" to-port="2" />
		<edge from-layer="1266" from-port="0" to-layer="1268" to-port="3" />
		<edge from-layer="1267" from-port="0" to-layer="1268" to-port="4" />
		<edge from-layer="1268" from-port="5" to-layer="1270" to-port="0" />
		<edge from-layer="1269" from-port="0" to-layer="1270" to-port="1" />
		<edge from-layer="1270" from-port="2" to-layer="1275" to-port="0" />
		<edge from-layer="1271" from-port="0" to-layer="1275" to-port="1" />
		<edge from-layer="1272" from-port="0" to-layer="1275" to-port="2" />
		<edge from-layer="1273" from-port="0" to-layer="1275" to-port="3" />
		<edge from-layer="1274" from-port="0" to-layer="1275" to-port="4" />
		<edge from-layer="1275" from-port="5" to-layer="1276" to-port="0" />
		<edge from-layer="1276" from-port="2" to-layer="1281" to-port="0" />
		<edge from-layer="1277" from-port="0" to-layer="1278" to-port="0" />
		<edge from-layer="1278" from-port="1" to-layer="1280" to-port="0" />
		<edge from-layer="1279" from-port="0" to-layer="1280" to-port="1" />
		<edge from-layer="1280" from-port="2" to-layer="1281" to-port="1" />
		<edge from-layer="1281" from-port="2" to-layer="1285" to-port="0" />
		<edge from-layer="1281" from-port="2" to-layer="1292" to-port="0" />
		<edge from-layer="1282" from-port="0" to-layer="1284" to-port="0" />
		<edge from-layer="1282" from-port="0" to-layer="1291" to-port="0" />
		<edge from-layer="1283" from-port="0" to-layer="1289" to-port="0" />
		<edge from-layer="1283" from-port="0" to-layer="1290" to-port="0" />
		<edge from-layer="1284" from-port="1" to-layer="1290" to-port="1" />
		<edge from-layer="1285" from-port="1" to-layer="1286" to-port="0" />
		<edge from-layer="1286" from-port="1" to-layer="1288" to-port="0" />
		<edge from-layer="1287" from-port="0" to-layer="1288" to-port="1" />
		<edge from-layer="1288" from-port="2" to-layer="1289" to-port="1" />
		<edge from-layer="1289" from-port="2" to-layer="1290" to-port="2" />
		<edge from-layer="1290" from-port="3" to-layer="1291" to-port="1" />
		<edge from-layer="1291" from-port="2" to-layer="1292" to-port="1" />
		<edge from-layer="1292" from-port="2" to-layer="1293" to-port="0" />
		<edge from-layer="1293" from-port="1" to-layer="1298" to-port="0" />
		<edge from-layer="1294" from-port="0" to-layer="1298" to-port="1" />
		<edge from-layer="1295" from-port="0" to-layer="1298" to-port="2" />
		<edge from-layer="1296" from-port="0" to-layer="1298" to-port="3" />
		<edge from-layer="1297" from-port="0" to-layer="1298" to-port="4" />
		<edge from-layer="1298" from-port="5" to-layer="1439" to-port="0" />
		<edge from-layer="1298" from-port="5" to-layer="1495" to-port="0" />
		<edge from-layer="1298" from-port="5" to-layer="1695" to-port="0" />
		<edge from-layer="1298" from-port="5" to-layer="1299" to-port="0" />
		<edge from-layer="1298" from-port="5" to-layer="1316" to-port="0" />
		<edge from-layer="1299" from-port="1" to-layer="1302" to-port="0" />
		<edge from-layer="1300" from-port="0" to-layer="1302" to-port="1" />
		<edge from-layer="1301" from-port="0" to-layer="1302" to-port="2" />
		<edge from-layer="1302" from-port="3" to-layer="1303" to-port="0" />
		<edge from-layer="1302" from-port="3" to-layer="1667" to-port="1" />
		<edge from-layer="1303" from-port="1" to-layer="1305" to-port="1" />
		<edge from-layer="1304" from-port="0" to-layer="1305" to-port="2" />
		<edge from-layer="1305" from-port="3" to-layer="1306" to-port="0" />
		<edge from-layer="1306" from-port="1" to-layer="1308" to-port="0" />
		<edge from-layer="1307" from-port="0" to-layer="1308" to-port="1" />
		<edge from-layer="1308" from-port="2" to-layer="1310" to-port="0" />
		<edge from-layer="1309" from-port="0" to-layer="1310" to-port="1" />
		<edge from-layer="1310" from-port="2" to-layer="1314" to-port="0" />
		<edge from-layer="1310" from-port="2" to-layer="1312" to-port="0" />
		<edge from-layer="1311" from-port="0" to-layer="1313" to-port="0" />
		<edge from-layer="1312" from-port="1" to-layer="1329" to-port="1" />
		<edge from-layer="1312" from-port="1" to-layer="1313" to-port="1" />
		<edge from-layer="1313" from-port="2" to-layer="1314" to-port="1" />
		<edge from-layer="1314" from-port="2" to-layer="1330" to-port="0" />
		<edge from-layer="1315" from-port="0" to-layer="1322" to-port="0" />
		<edge from-layer="1316" from-port="1" to-layer="1319" to-port="0" />
		<edge from-layer="1317" from-port="0" to-layer="1319" to-port="1" />
		<edge from-layer="1318" from-port="0" to-layer="1319" to-port="2" />
		<edge from-layer="1319" from-port="3" to-layer="1320" to-port="0" />
		<edge from-layer="1319" from-port="3" to-layer="1667" to-port="0" />
		<edge from-layer="1320" from-port="1" to-layer="1322" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1322" to-port="2" />
		<edge from-layer="1322" from-port="3" to-layer="1323" to-port="0" />
		<edge from-layer="1323" from-port="1" to-layer="1325" to-port="0" />
		<edge from-layer="1324" from-port="0" to-layer="1325" to-port="1" />
		<edge from-layer="1325" from-port="2" to-layer="1327" to-port="0" />
		<edge from-layer="1326" from-port="0" to-layer="1327" to-port="1" />
		<edge from-layer="1327" from-port="2" to-layer="1335" to-port="0" />
		<edge from-layer="1327" from-port="2" to-layer="1328" to-port="0" />
		<edge from-layer="1328" from-port="1" to-layer="1334" to-port="0" />
		<edge from-layer="1328" from-port="1" to-layer="1329" to-port="0" />
		<edge from-layer="1329" from-port="2" to-layer="1330" to-port="1" />
		<edge from-layer="1329" from-port="2" to-layer="1336" to-port="1" />
		<edge from-layer="1330" from-port="2" to-layer="1332" to-port="0" />
		<edge from-layer="1331" from-port="0" to-layer="1332" to-port="1" />
		<edge from-layer="1332" from-port="2" to-layer="1339" to-port="0" />
		<edge from-layer="1333" from-port="0" to-layer="1334" to-port="1" />
		<edge from-layer="1334" from-port="2" to-layer="1335" to-port="1" />
		<edge from-layer="1335" from-port="2" to-layer="1336" to-port="0" />
		<edge from-layer="1336" from-port="2" to-layer="1338" to-port="0" />
		<edge from-layer="1337" from-port="0" to-layer="1338" to-port="1" />
		<edge from-layer="1338" from-port="2" to-layer="1339" to-port="1" />
		<edge from-layer="1339" from-port="2" to-layer="1341" to-port="0" />
		<edge from-layer="1340" from-port="0" to-layer="1341" to-port="1" />
		<edge from-layer="1341" from-port="2" to-layer="1430" to-port="0" />
		<edge from-layer="1342" from-port="0" to-layer="1349" to-port="0" />
		<edge from-layer="1343" from-port="1" to-layer="1346" to-port="0" />
		<edge from-layer="1344" from-port="0" to-layer="1346" to-port="1" />
		<edge from-layer="1345" from-port="0" to-layer="1346" to-port="2" />
		<edge from-layer="1346" from-port="3" to-layer="1674" to-port="1" />
		<edge from-layer="1346" from-port="3" to-layer="1347" to-port="0" />
		<edge from-layer="1347" from-port="1" to-layer="1349" to-port="1" />
		<edge from-layer="1348" from-port="0" to-layer="1349" to-port="2" />
		<edge from-layer="1349" from-port="3" to-layer="1350" to-port="0" />
		<edge from-layer="1350" from-port="1" to-layer="1352" to-port="0" />
		<edge from-layer="1351" from-port="0" to-layer="1352" to-port="1" />
		<edge from-layer="1352" from-port="2" to-layer="1354" to-port="0" />
		<edge from-layer="1353" from-port="0" to-layer="1354" to-port="1" />
		<edge from-layer="1354" from-port="2" to-layer="1358" to-port="0" />
		<edge from-layer="1354" from-port="2" to-layer="1356" to-port="0" />
		<edge from-layer="1355" from-port="0" to-layer="1357" to-port="0" />
		<edge from-layer="1356" from-port="1" to-layer="1357" to-port="1" />
		<edge from-layer="1356" from-port="1" to-layer="1373" to-port="1" />
		<edge from-layer="1357" from-port="2" to-layer="1358" to-port="1" />
		<edge from-layer="1358" from-port="2" to-layer="1374" to-port="0" />
		<edge from-layer="1359" from-port="0" to-layer="1366" to-port="0" />
		<edge from-layer="1360" from-port="1" to-layer="1363" to-port="0" />
		<edge from-layer="1361" from-port="0" to-layer="1363" to-port="1" />
		<edge from-layer="1362" from-port="0" to-layer="1363" to-port="2" />
		<edge from-layer="1363" from-port="3" to-layer="1674" to-port="0" />
		<edge from-layer="1363" from-port="3" to-layer="1364" to-port="0" />
		<edge from-layer="1364" from-port="1" to-layer="1366" to-port="1" />
		<edge from-layer="1365" from-port="0" to-layer="1366" to-port="2" />
		<edge from-layer="1366" from-port="3" to-layer="1367" to-port="0" />
		<edge from-layer="1367" from-port="1" to-layer="1369" to-port="0" />
		<edge from-layer="1368" from-port="0" to-layer="1369" to-port="1" />
		<edge from-layer="1369" from-port="2" to-layer="1371" to-port="0" />
		<edge from-layer="1370" from-port="0" to-layer="1371" to-port="1" />
		<edge from-layer="1371" from-port="2" to-layer="1372" to-port="0" />
		<edge from-layer="1371" from-port="2" to-layer="1379" to-port="0" />
		<edge from-layer="1372" from-port="1" to-layer="1373" to-port="0" />
		<edge from-layer="1372" from-port="1" to-layer="1378" to-port="0" />
		<edge from-layer="1373" from-port="2" to-layer="1380" to-port="1" />
		<edge from-layer="1373" from-port="2" to-layer="1374" to-port="1" />
		<edge from-layer="1374" from-port="2" to-layer="1376" to-port="0" />
		<edge from-layer="1375" from-port="0" to-layer="1376" to-port="1" />
		<edge from-layer="1376" from-port="2" to-layer="1383" to-port="0" />
		<edge from-layer="1377" from-port="0" to-layer="1378" to-port="1" />
		<edge from-layer="1378" from-port="2" to-layer="1379" to-port="1" />
		<edge from-layer="1379" from-port="2" to-layer="1380" to-port="0" />
		<edge from-layer="1380" from-port="2" to-layer="1382" to-port="0" />
		<edge from-layer="1381" from-port="0" to-layer="1382" to-port="1" />
		<edge from-layer="1382" from-port="2" to-layer="1383" to-port="1" />
		<edge from-layer="1383" from-port="2" to-layer="1385" to-port="0" />
		<edge from-layer="1384" from-port="0" to-layer="1385" to-port="1" />
		<edge from-layer="1385" from-port="2" to-layer="1430" to-port="1" />
		<edge from-layer="1386" from-port="0" to-layer="1393" to-port="0" />
		<edge from-layer="1387" from-port="1" to-layer="1390" to-port="0" />
		<edge from-layer="1388" from-port="0" to-layer="1390" to-port="1" />
		<edge from-layer="1389" from-port="0" to-layer="1390" to-port="2" />
		<edge from-layer="1390" from-port="3" to-layer="1391" to-port="0" />
		<edge from-layer="1390" from-port="3" to-layer="1681" to-port="1" />
		<edge from-layer="1391" from-port="1" to-layer="1393" to-port="1" />
		<edge from-layer="1392" from-port="0" to-layer="1393" to-port="2" />
		<edge from-layer="1393" from-port="3" to-layer="1394" to-port="0" />
		<edge from-layer="1394" from-port="1" to-layer="1396" to-port="0" />
		<edge from-layer="1395" from-port="0" to-layer="1396" to-port="1" />
		<edge from-layer="1396" from-port="2" to-layer="1398" to-port="0" />
		<edge from-layer="1397" from-port="0" to-layer="1398" to-port="1" />
		<edge from-layer="1398" from-port="2" to-layer="1400" to-port="0" />
		<edge from-layer="1398" from-port="2" to-layer="1402" to-port="0" />
		<edge from-layer="1399" from-port="0" to-layer="1401" to-port="0" />
		<edge from-layer="1400" from-port="1" to-layer="1401" to-port="1" />
		<edge from-layer="1400" from-port="1" to-layer="1417" to-port="1" />
		<edge from-layer="1401" from-port="2" to-layer="1402" to-port="1" />
		<edge from-layer="1402" from-port="2" to-layer="1418" to-port="0" />
		<edge from-layer="1403" from-port="0" to-layer="1410" to-port="0" />
		<edge from-layer="1404" from-port="1" to-layer="1407" to-port="0" />
		<edge from-layer="1405" from-port="0" to-layer="1407" to-port="1" />
		<edge from-layer="1406" from-port="0" to-layer="1407" to-port="2" />
		<edge from-layer="1407" from-port="3" to-layer="1681" to-port="0" />
		<edge from-layer="1407" from-port="3" to-layer="1408" to-port="0" />
		<edge from-layer="1408" from-port="1" to-layer="1410" to-port="1" />
		<edge from-layer="1409" from-port="0" to-layer="1410" to-port="2" />
		<edge from-layer="1410" from-port="3" to-layer="1411" to-port="0" />
		<edge from-layer="1411" from-port="1" to-layer="1413" to-port="0" />
		<edge from-layer="1412" from-port="0" to-layer="1413" to-port="1" />
		<edge from-layer="1413" from-port="2" to-layer="1415" to-port="0" />
		<edge from-layer="1414" from-port="0" to-layer="1415" to-port="1" />
		<edge from-layer="1415" from-port="2" to-layer="1416" to-port="0" />
		<edge from-layer="1415" from-port="2" to-layer="1423" to-port="0" />
		<edge from-layer="1416" from-port="1" to-layer="1417" to-port="0" />
		<edge from-layer="1416" from-port="1" to-layer="1422" to-port="0" />
		<edge from-layer="1417" from-port="2" to-layer="1424" to-port="1" />
		<edge from-layer="1417" from-port="2" to-layer="1418" to-port="1" />
		<edge from-layer="1418" from-port="2" to-layer="1420" to-port="0" />
		<edge from-layer="1419" from-port="0" to-layer="1420" to-port="1" />
		<edge from-layer="1420" from-port="2" to-layer="1427" to-port="0" />
		<edge from-layer="1421" from-port="0" to-layer="1422" to-port="1" />
		<edge from-layer="1422" from-port="2" to-layer="1423" to-port="1" />
		<edge from-layer="1423" from-port="2" to-layer="1424" to-port="0" />
		<edge from-layer="1424" from-port="2" to-layer="1426" to-port="0" />
		<edge from-layer="1425" from-port="0" to-layer="1426" to-port="1" />
		<edge from-layer="1426" from-port="2" to-layer="1427" to-port="1" />
		<edge from-layer="1427" from-port="2" to-layer="1429" to-port="0" />
		<edge from-layer="1428" from-port="0" to-layer="1429" to-port="1" />
		<edge from-layer="1429" from-port="2" to-layer="1430" to-port="2" />
		<edge from-layer="1430" from-port="3" to-layer="1432" to-port="0" />
		<edge from-layer="1431" from-port="0" to-layer="1432" to-port="1" />
		<edge from-layer="1432" from-port="2" to-layer="1434" to-port="0" />
		<edge from-layer="1433" from-port="0" to-layer="1434" to-port="1" />
		<edge from-layer="1434" from-port="2" to-layer="1653" to-port="0" />
		<edge from-layer="1434" from-port="2" to-layer="1660" to-port="0" />
		<edge from-layer="1435" from-port="0" to-layer="1436" to-port="0" />
		<edge from-layer="1436" from-port="1" to-layer="1438" to-port="0" />
		<edge from-layer="1437" from-port="0" to-layer="1438" to-port="1" />
		<edge from-layer="1438" from-port="2" to-layer="1439" to-port="1" />
		<edge from-layer="1439" from-port="2" to-layer="1443" to-port="0" />
		<edge from-layer="1439" from-port="2" to-layer="1450" to-port="0" />
		<edge from-layer="1440" from-port="0" to-layer="1449" to-port="0" />
		<edge from-layer="1440" from-port="0" to-layer="1442" to-port="0" />
		<edge from-layer="1441" from-port="0" to-layer="1447" to-port="0" />
		<edge from-layer="1441" from-port="0" to-layer="1448" to-port="0" />
		<edge from-layer="1442" from-port="1" to-layer="1448" to-port="1" />
		<edge from-layer="1443" from-port="1" to-layer="1444" to-port="0" />
		<edge from-layer="1444" from-port="1" to-layer="1446" to-port="0" />
		<edge from-layer="1445" from-port="0" to-layer="1446" to-port="1" />
		<edge from-layer="1446" from-port="2" to-layer="1447" to-port="1" />
		<edge from-layer="1447" from-port="2" to-layer="1448" to-port="2" />
		<edge from-layer="1448" from-port="3" to-layer="1449" to-port="1" />
		<edge from-layer="1449" from-port="2" to-layer="1450" to-port="1" />
		<edge from-layer="1450" from-port="2" to-layer="1451" to-port="0" />
		<edge from-layer="1451" from-port="1" to-layer="1456" to-port="0" />
		<edge from-layer="1452" from-port="0" to-layer="1456" to-port="1" />
		<edge from-layer="1453" from-port="0" to-layer="1456" to-port="2" />
		<edge from-layer="1454" from-port="0" to-layer="1456" to-port="3" />
		<edge from-layer="1455" from-port="0" to-layer="1456" to-port="4" />
		<edge from-layer="1456" from-port="5" to-layer="1461" to-port="0" />
		<edge from-layer="1457" from-port="0" to-layer="1458" to-port="0" />
		<edge from-layer="1458" from-port="1" to-layer="1460" to-port="0" />
		<edge from-layer="1459" from-port="0" to-layer="1460" to-port="1" />
		<edge from-layer="1460" from-port="2" to-layer="1461" to-port="1" />
		<edge from-layer="1461" from-port="2" to-layer="1472" to-port="0" />
		<edge from-layer="1461" from-port="2" to-layer="1465" to-port="0" />
		<edge from-layer="1462" from-port="0" to-layer="1471" to-port="0" />
		<edge from-layer="1462" from-port="0" to-layer="1464" to-port="0" />
		<edge from-layer="1463" from-port="0" to-layer="1470" to-port="0" />
		<edge from-layer="1463" from-port="0" to-layer="1469" to-port="0" />
		<edge from-layer="1464" from-port="1" to-layer="1470" to-port="1" />
		<edge from-layer="1465" from-port="1" to-layer="1466" to-port="0" />
		<edge from-layer="1466" from-port="1" to-layer="1468" to-port="0" />
		<edge from-layer="1467" from-port="0" to-layer="1468" to-port="1" />
		<edge from-layer="1468" from-port="2" to-layer="1469" to-port="1" />
		<edge from-layer="1469" from-port="2" to-layer="1470" to-port="2" />
		<edge from-layer="1470" from-port="3" to-layer="1471" to-port="1" />
		<edge from-layer="1471" from-port="2" to-layer="1472" to-port="1" />
		<edge from-layer="1472" from-port="2" to-layer="1473" to-port="0" />
		<edge from-layer="1473" from-port="1" to-layer="1478" to-port="0" />
		<edge from-layer="1474" from-port="0" to-layer="1478" to-port="1" />
		<edge from-layer="1475" from-port="0" to-layer="1478" to-port="2" />
		<edge from-layer="1476" from-port="0" to-layer="1478" to-port="3" />
		<edge from-layer="1477" from-port="0" to-layer="1478" to-port="4" />
		<edge from-layer="1478" from-port="5" to-layer="1483" to-port="0" />
		<edge from-layer="1479" from-port="0" to-layer="1480" to-port="0" />
		<edge from-layer="1480" from-port="1" to-layer="1482" to-port="0" />
		<edge from-layer="1481" from-port="0" to-layer="1482" to-port="1" />
		<edge from-layer="1482" from-port="2" to-layer="1483" to-port="1" />
		<edge from-layer="1483" from-port="2" to-layer="1494" to-port="0" />
		<edge from-layer="1483" from-port="2" to-layer="1487" to-port="0" />
		<edge from-layer="1484" from-port="0" to-layer="1493" to-port="0" />
		<edge from-layer="1484" from-port="0" to-layer="1486" to-port="0" />
		<edge from-layer="1485" from-port="0" to-layer="1492" to-port="0" />
		<edge from-layer="1485" from-port="0" to-layer="1491" to-port="0" />
		<edge from-layer="1486" from-port="1" to-layer="1492" to-port="1" />
		<edge from-layer="1487" from-port="1" to-layer="1488" to-port="0" />
		<edge from-layer="1488" from-port="1" to-layer="1490" to-port="0" />
		<edge from-layer="1489" from-port="0" to-layer="1490" to-port="1" />
		<edge from-layer="1490" from-port="2" to-layer="1491" to-port="1" />
		<edge from-layer="1491" from-port="2" to-layer="1492" to-port="2" />
		<edge from-layer="1492" from-port="3" to-layer="1493" to-port="1" />
		<edge from-layer="1493" from-port="2" to-layer="1494" to-port="1" />
		<edge from-layer="1494" from-port="2" to-layer="1504" to-port="0" />
		<edge from-layer="1495" from-port="1" to-layer="1498" to-port="0" />
		<edge from-layer="1496" from-port="0" to-layer="1498" to-port="1" />
		<edge from-layer="1497" from-port="0" to-layer="1498" to-port="2" />
		<edge from-layer="1498" from-port="3" to-layer="1566" to-port="0" />
		<edge from-layer="1498" from-port="3" to-layer="1752" to-port="0" />
		<edge from-layer="1498" from-port="3" to-layer="1818" to-port="0" />
		<edge from-layer="1498" from-port="3" to-layer="1884" to-port="0" />
		<edge from-layer="1498" from-port="3" to-layer="1632" to-port="0" />
		<edge from-layer="1498" from-port="3" to-layer="1500" to-port="0" />
		<edge from-layer="1499" from-port="0" to-layer="1500" to-port="1" />
		<edge from-layer="1500" from-port="2" to-layer="1503" to-port="0" />
		<edge from-layer="1501" from-port="0" to-layer="1503" to-port="1" />
		<edge from-layer="1502" from-port="0" to-layer="1503" to-port="2" />
		<edge from-layer="1503" from-port="3" to-layer="1504" to-port="1" />
		<edge from-layer="1504" from-port="2" to-layer="1637" to-port="0" />
		<edge from-layer="1505" from-port="0" to-layer="1506" to-port="0" />
		<edge from-layer="1506" from-port="1" to-layer="1508" to-port="0" />
		<edge from-layer="1507" from-port="0" to-layer="1508" to-port="1" />
		<edge from-layer="1508" from-port="2" to-layer="1509" to-port="1" />
		<edge from-layer="1509" from-port="2" to-layer="1513" to-port="0" />
		<edge from-layer="1509" from-port="2" to-layer="1520" to-port="0" />
		<edge from-layer="1510" from-port="0" to-layer="1512" to-port="0" />
		<edge from-layer="1510" from-port="0" to-layer="1519" to-port="0" />
		<edge from-layer="1511" from-port="0" to-layer="1517" to-port="0" />
		<edge from-layer="1511" from-port="0" to-layer="1518" to-port="0" />
		<edge from-layer="1512" from-port="1" to-layer="1518" to-port="1" />
		<edge from-layer="1513" from-port="1" to-layer="1514" to-port="0" />
		<edge from-layer="1514" from-port="1" to-layer="1516" to-port="0" />
		<edge from-layer="1515" from-port="0" to-layer="1516" to-port="1" />
		<edge from-layer="1516" from-port="2" to-layer="1517" to-port="1" />
		<edge from-layer="1517" from-port="2" to-layer="1518" to-port="2" />
		<edge from-layer="1518" from-port="3" to-layer="1519" to-port="1" />
		<edge from-layer="1519" from-port="2" to-layer="1520" to-port="1" />
		<edge from-layer="1520" from-port="2" to-layer="1521" to-port="0" />
		<edge from-layer="1521" from-port="1" to-layer="1526" to-port="0" />
		<edge from-layer="1522" from-port="0" to-layer="1526" to-port="1" />
		<edge from-layer="1523" from-port="0" to-layer="1526" to-port="2" />
		<edge from-layer="1524" from-port="0" to-layer="1526" to-port="3" />
		<edge from-layer="1525" from-port="0" to-layer="1526" to-port="4" />
		<edge from-layer="1526" from-port="5" to-layer="1531" to-port="0" />
		<edge from-layer="1527" from-port="0" to-layer="1528" to-port="0" />
		<edge from-layer="1528" from-port="1" to-layer="1530" to-port="0" />
		<edge from-layer="1529" from-port="0" to-layer="1530" to-port="1" />
		<edge from-layer="1530" from-port="2" to-layer="1531" to-port="1" />
		<edge from-layer="1531" from-port="2" to-layer="1535" to-port="0" />
		<edge from-layer="1531" from-port="2" to-layer="1542" to-port="0" />
		<edge from-layer="1532" from-port="0" to-layer="1541" to-port="0" />
		<edge from-layer="1532" from-port="0" to-layer="1534" to-port="0" />
		<edge from-layer="1533" from-port="0" to-layer="1540" to-port="0" />
		<edge from-layer="1533" from-port="0" to-layer="1539" to-port="0" />
		<edge from-layer="1534" from-port="1" to-layer="1540" to-port="1" />
		<edge from-layer="1535" from-port="1" to-layer="1536" to-port="0" />
		<edge from-layer="1536" from-port="1" to-layer="1538" to-port="0" />
		<edge from-layer="1537" from-port="0" to-layer="1538" to-port="1" />
		<edge from-layer="1538" from-port="2" to-layer="1539" to-port="1" />
		<edge from-layer="1539" from-port="2" to-layer="1540" to-port="2" />
		<edge from-layer="1540" from-port="3" to-layer="1541" to-port="1" />
		<edge from-layer="1541" from-port="2" to-layer="1542" to-port="1" />
		<edge from-layer="1542" from-port="2" to-layer="1543" to-port="0" />
		<edge from-layer="1543" from-port="1" to-layer="1548" to-port="0" />
		<edge from-layer="1544" from-port="0" to-layer="1548" to-port="1" />
		<edge from-layer="1545" from-port="0" to-layer="1548" to-port="2" />
		<edge from-layer="1546" from-port="0" to-layer="1548" to-port="3" />
		<edge from-layer="1547" from-port="0" to-layer="1548" to-port="4" />
		<edge from-layer="1548" from-port="5" to-layer="1553" to-port="0" />
		<edge from-layer="1549" from-port="0" to-layer="1550" to-port="0" />
		<edge from-layer="1550" from-port="1" to-layer="1552" to-port="0" />
		<edge from-layer="1551" from-port="0" to-layer="1552" to-port="1" />
		<edge from-layer="1552" from-port="2" to-layer="1553" to-port="1" />
		<edge from-layer="1553" from-port="2" to-layer="1557" to-port="0" />
		<edge from-layer="1553" from-port="2" to-layer="1564" to-port="0" />
		<edge from-layer="1554" from-port="0" to-layer="1556" to-port="0" />
		<edge from-layer="1554" from-port="0" to-layer="1563" to-port="0" />
		<edge from-layer="1555" from-port="0" to-layer="1561" to-port="0" />
		<edge from-layer="1555" from-port="0" to-layer="1562" to-port="0" />
		<edge from-layer="1556" from-port="1" to-layer="1562" to-port="1" />
		<edge from-layer="1557" from-port="1" to-layer="1558" to-port="0" />
		<edge from-layer="1558" from-port="1" to-layer="1560" to-port="0" />
		<edge from-layer="1559" from-port="0" to-layer="1560" to-port="1" />
		<edge from-layer="1560" from-port="2" to-layer="1561" to-port="1" />
		<edge from-layer="1561" from-port="2" to-layer="1562" to-port="2" />
		<edge from-layer="1562" from-port="3" to-layer="1563" to-port="1" />
		<edge from-layer="1563" from-port="2" to-layer="1564" to-port="1" />
		<edge from-layer="1564" from-port="2" to-layer="1570" to-port="0" />
		<edge from-layer="1565" from-port="0" to-layer="1566" to-port="1" />
		<edge from-layer="1566" from-port="2" to-layer="1569" to-port="0" />
		<edge from-layer="1567" from-port="0" to-layer="1569" to-port="1" />
		<edge from-layer="1568" from-port="0" to-layer="1569" to-port="2" />
		<edge from-layer="1569" from-port="3" to-layer="1570" to-port="1" />
		<edge from-layer="1570" from-port="2" to-layer="1637" to-port="1" />
		<edge from-layer="1571" from-port="0" to-layer="1572" to-port="0" />
		<edge from-layer="1572" from-port="1" to-layer="1574" to-port="0" />
		<edge from-layer="1573" from-port="0" to-layer="1574" to-port="1" />
		<edge from-layer="1574" from-port="2" to-layer="1575" to-port="1" />
		<edge from-layer="1575" from-port="2" to-layer="1586" to-port="0" />
		<edge from-layer="1575" from-port="2" to-layer="1579" to-port="0" />
		<edge from-layer="1576" from-port="0" to-layer="1585" to-port="0" />
		<edge from-layer="1576" from-port="0" to-layer="1578" to-port="0" />
		<edge from-layer="1577" from-port="0" to-layer="1584" to-port="0" />
		<edge from-layer="1577" from-port="0" to-layer="1583" to-port="0" />
		<edge from-layer="1578" from-port="1" to-layer="1584" to-port="1" />
		<edge from-layer="1579" from-port="1" to-layer="1580" to-port="0" />
		<edge from-layer="1580" from-port="1" to-layer="1582" to-port="0" />
		<edge from-layer="1581" from-port="0" to-layer="1582" to-port="1" />
		<edge from-layer="1582" from-port="2" to-layer="1583" to-port="1" />
		<edge from-layer="1583" from-port="2" to-layer="1584" to-port="2" />
		<edge from-layer="1584" from-port="3" to-layer="1585" to-port="1" />
		<edge from-layer="1585" from-port="2" to-layer="1586" to-port="1" />
		<edge from-layer="1586" from-port="2" to-layer="1587" to-port="0" />
		<edge from-layer="1587" from-port="1" to-layer="1592" to-port="0" />
		<edge from-layer="1588" from-port="0" to-layer="1592" to-port="1" />
		<edge from-layer="1589" from-port="0" to-layer="1592" to-port="2" />
		<edge from-layer="1590" from-port="0" to-layer="1592" to-port="3" />
		<edge from-layer="1591" from-port="0" to-layer="1592" to-port="4" />
		<edge from-layer="1592" from-port="5" to-layer="1597" to-port="0" />
		<edge from-layer="1593" from-port="0" to-layer="1594" to-port="0" />
		<edge from-layer="1594" from-port="1" to-layer="1596" to-port="0" />
		<edge from-layer="1595" from-port="0" to-layer="1596" to-port="1" />
		<edge from-layer="1596" from-port="2" to-layer="1597" to-port="1" />
		<edge from-layer="1597" from-port="2" to-layer="1608" to-port="0" />
		<edge from-layer="1597" from-port="2" to-layer="1601" to-port="0" />
		<edge from-layer="1598" from-port="0" to-layer="1607" to-port="0" />
		<edge from-layer="1598" from-port="0" to-layer="1600" to-port="0" />
		<edge from-layer="1599" from-port="0" to-layer="1606" to-port="0" />
		<edge from-layer="1599" from-port="0" to-layer="1605" to-port="0" />
		<edge from-layer="1600" from-port="1" to-layer="1606" to-port="1" />
		<edge from-layer="1601" from-port="1" to-layer="1602" to-port="0" />
		<edge from-layer="1602" from-port="1" to-layer="1604" to-port="0" />
		<edge from-layer="1603" from-port="0" to-layer="1604" to-port="1" />
		<edge from-layer="1604" from-port="2" to-layer="1605" to-port="1" />
		<edge from-layer="1605" from-port="2" to-layer="1606" to-port="2" />
		<edge from-layer="1606" from-port="3" to-layer="1607" to-port="1" />
		<edge from-layer="1607" from-port="2" to-layer="1608" to-port="1" />
		<edge from-layer="1608" from-port="2" to-layer="1609" to-port="0" />
		<edge from-layer="1609" from-port="1" to-layer="1614" to-port="0" />
		<edge from-layer="1610" from-port="0" to-layer="1614" to-port="1" />
		<edge from-layer="1611" from-port="0" to-layer="1614" to-port="2" />
		<edge from-layer="1612" from-port="0" to-layer="1614" to-port="3" />
		<edge from-layer="1613" from-port="0" to-layer="1614" to-port="4" />
		<edge from-layer="1614" from-port="5" to-layer="1619" to-port="0" />
		<edge from-layer="1615" from-port="0" to-layer="1616" to-port="0" />
		<edge from-layer="1616" from-port="1" to-layer="1618" to-port="0" />
		<edge from-layer="1617" from-port="0" to-layer="1618" to-port="1" />
		<edge from-layer="1618" from-port="2" to-layer="1619" to-port="1" />
		<edge from-layer="1619" from-port="2" to-layer="1623" to-port="0" />
		<edge from-layer="1619" from-port="2" to-layer="1630" to-port="0" />
		<edge from-layer="1620" from-port="0" to-layer="1622" to-port="0" />
		<edge from-layer="1620" from-port="0" to-layer="1629" to-port="0" />
		<edge from-layer="1621" from-port="0" to-layer="1628" to-port="0" />
		<edge from-layer="1621" from-port="0" to-layer="1627" to-port="0" />
		<edge from-layer="1622" from-port="1" to-layer="1628" to-port="1" />
		<edge from-layer="1623" from-port="1" to-layer="1624" to-port="0" />
		<edge from-layer="1624" from-port="1" to-layer="1626" to-port="0" />
		<edge from-layer="1625" from-port="0" to-layer="1626" to-port="1" />
		<edge from-layer="1626" from-port="2" to-layer="1627" to-port="1" />
		<edge from-layer="1627" from-port="2" to-layer="1628" to-port="2" />
		<edge from-layer="1628" from-port="3" to-layer="1629" to-port="1" />
		<edge from-layer="1629" from-port="2" to-layer="1630" to-port="1" />
		<edge from-layer="1630" from-port="2" to-layer="1636" to-port="0" />
		<edge from-layer="1631" from-port="0" to-layer="1632" to-port="1" />
		<edge from-layer="1632" from-port="2" to-layer="1635" to-port="0" />
		<edge from-layer="1633" from-port="0" to-layer="1635" to-port="1" />
		<edge from-layer="1634" from-port="0" to-layer="1635" to-port="2" />
		<edge from-layer="1635" from-port="3" to-layer="1636" to-port="1" />
		<edge from-layer="1636" from-port="2" to-layer="1637" to-port="2" />
		<edge from-layer="1637" from-port="3" to-layer="1659" to-port="0" />
		<edge from-layer="1637" from-port="3" to-layer="1652" to-port="0" />
		<edge from-layer="1637" from-port="3" to-layer="1639" to-port="0" />
		<edge from-layer="1638" from-port="0" to-layer="1650" to-port="0" />
		<edge from-layer="1638" from-port="0" to-layer="1652" to-port="1" />
		<edge from-layer="1639" from-port="1" to-layer="1642" to-port="0" />
		<edge from-layer="1640" from-port="0" to-layer="1659" to-port="4" />
		<edge from-layer="1640" from-port="0" to-layer="1642" to-port="1" />
		<edge from-layer="1640" from-port="0" to-layer="1652" to-port="4" />
		<edge from-layer="1641" from-port="0" to-layer="1642" to-port="2" />
		<edge from-layer="1642" from-port="3" to-layer="1644" to-port="0" />
		<edge from-layer="1643" from-port="0" to-layer="1644" to-port="1" />
		<edge from-layer="1644" from-port="2" to-layer="1646" to-port="0" />
		<edge from-layer="1645" from-port="0" to-layer="1646" to-port="1" />
		<edge from-layer="1646" from-port="2" to-layer="1648" to-port="0" />
		<edge from-layer="1646" from-port="2" to-layer="1655" to-port="0" />
		<edge from-layer="1647" from-port="0" to-layer="1648" to-port="1" />
		<edge from-layer="1648" from-port="2" to-layer="1652" to-port="2" />
		<edge from-layer="1648" from-port="2" to-layer="1659" to-port="1" />
		<edge from-layer="1648" from-port="2" to-layer="1657" to-port="0" />
		<edge from-layer="1649" from-port="0" to-layer="1651" to-port="0" />
		<edge from-layer="1650" from-port="1" to-layer="1651" to-port="1" />
		<edge from-layer="1651" from-port="2" to-layer="1652" to-port="3" />
		<edge from-layer="1652" from-port="5" to-layer="1653" to-port="1" />
		<edge from-layer="1653" from-port="2" to-layer="1661" to-port="0" />
		<edge from-layer="1653" from-port="2" to-layer="1664" to-port="1" />
		<edge from-layer="1654" from-port="0" to-layer="1655" to-port="1" />
		<edge from-layer="1655" from-port="2" to-layer="1659" to-port="2" />
		<edge from-layer="1656" from-port="0" to-layer="1658" to-port="0" />
		<edge from-layer="1657" from-port="1" to-layer="1658" to-port="1" />
		<edge from-layer="1658" from-port="2" to-layer="1659" to-port="3" />
		<edge from-layer="1659" from-port="5" to-layer="1660" to-port="1" />
		<edge from-layer="1660" from-port="2" to-layer="1661" to-port="1" />
		<edge from-layer="1660" from-port="2" to-layer="1664" to-port="0" />
		<edge from-layer="1661" from-port="2" to-layer="1663" to-port="0" />
		<edge from-layer="1662" from-port="0" to-layer="1663" to-port="1" />
		<edge from-layer="1663" from-port="2" to-layer="1665" to-port="0" />
		<edge from-layer="1664" from-port="2" to-layer="1665" to-port="1" />
		<edge from-layer="1665" from-port="2" to-layer="1690" to-port="0" />
		<edge from-layer="1666" from-port="0" to-layer="1672" to-port="0" />
		<edge from-layer="1667" from-port="2" to-layer="1669" to-port="0" />
		<edge from-layer="1668" from-port="0" to-layer="1669" to-port="1" />
		<edge from-layer="1669" from-port="2" to-layer="1671" to-port="0" />
		<edge from-layer="1670" from-port="0" to-layer="1671" to-port="1" />
		<edge from-layer="1671" from-port="2" to-layer="1672" to-port="1" />
		<edge from-layer="1672" from-port="2" to-layer="1687" to-port="0" />
		<edge from-layer="1673" from-port="0" to-layer="1679" to-port="0" />
		<edge from-layer="1674" from-port="2" to-layer="1676" to-port="0" />
		<edge from-layer="1675" from-port="0" to-layer="1676" to-port="1" />
		<edge from-layer="1676" from-port="2" to-layer="1678" to-port="0" />
		<edge from-layer="1677" from-port="0" to-layer="1678" to-port="1" />
		<edge from-layer="1678" from-port="2" to-layer="1679" to-port="1" />
		<edge from-layer="1679" from-port="2" to-layer="1687" to-port="1" />
		<edge from-layer="1680" from-port="0" to-layer="1686" to-port="0" />
		<edge from-layer="1681" from-port="2" to-layer="1683" to-port="0" />
		<edge from-layer="1682" from-port="0" to-layer="1683" to-port="1" />
		<edge from-layer="1683" from-port="2" to-layer="1685" to-port="0" />
		<edge from-layer="1684" from-port="0" to-layer="1685" to-port="1" />
		<edge from-layer="1685" from-port="2" to-layer="1686" to-port="1" />
		<edge from-layer="1686" from-port="2" to-layer="1687" to-port="2" />
		<edge from-layer="1687" from-port="3" to-layer="1689" to-port="0" />
		<edge from-layer="1688" from-port="0" to-layer="1689" to-port="1" />
		<edge from-layer="1689" from-port="2" to-layer="1690" to-port="1" />
		<edge from-layer="1690" from-port="2" to-layer="1891" to-port="0" />
		<edge from-layer="1691" from-port="0" to-layer="1692" to-port="0" />
		<edge from-layer="1692" from-port="1" to-layer="1694" to-port="0" />
		<edge from-layer="1693" from-port="0" to-layer="1694" to-port="1" />
		<edge from-layer="1694" from-port="2" to-layer="1695" to-port="1" />
		<edge from-layer="1695" from-port="2" to-layer="1699" to-port="0" />
		<edge from-layer="1695" from-port="2" to-layer="1706" to-port="0" />
		<edge from-layer="1696" from-port="0" to-layer="1698" to-port="0" />
		<edge from-layer="1696" from-port="0" to-layer="1705" to-port="0" />
		<edge from-layer="1697" from-port="0" to-layer="1703" to-port="0" />
		<edge from-layer="1697" from-port="0" to-layer="1704" to-port="0" />
		<edge from-layer="1698" from-port="1" to-layer="1704" to-port="1" />
		<edge from-layer="1699" from-port="1" to-layer="1700" to-port="0" />
		<edge from-layer="1700" from-port="1" to-layer="1702" to-port="0" />
		<edge from-layer="1701" from-port="0" to-layer="1702" to-port="1" />
		<edge from-layer="1702" from-port="2" to-layer="1703" to-port="1" />
		<edge from-layer="1703" from-port="2" to-layer="1704" to-port="2" />
		<edge from-layer="1704" from-port="3" to-layer="1705" to-port="1" />
		<edge from-layer="1705" from-port="2" to-layer="1706" to-port="1" />
		<edge from-layer="1706" from-port="2" to-layer="1707" to-port="0" />
		<edge from-layer="1707" from-port="1" to-layer="1712" to-port="0" />
		<edge from-layer="1708" from-port="0" to-layer="1712" to-port="1" />
		<edge from-layer="1709" from-port="0" to-layer="1712" to-port="2" />
		<edge from-layer="1710" from-port="0" to-layer="1712" to-port="3" />
		<edge from-layer="1711" from-port="0" to-layer="1712" to-port="4" />
		<edge from-layer="1712" from-port="5" to-layer="1717" to-port="0" />
		<edge from-layer="1713" from-port="0" to-layer="1714" to-port="0" />
		<edge from-layer="1714" from-port="1" to-layer="1716" to-port="0" />
		<edge from-layer="1715" from-port="0" to-layer="1716" to-port="1" />
		<edge from-layer="1716" from-port="2" to-layer="1717" to-port="1" />
		<edge from-layer="1717" from-port="2" to-layer="1728" to-port="0" />
		<edge from-layer="1717" from-port="2" to-layer="1721" to-port="0" />
		<edge from-layer="1718" from-port="0" to-layer="1727" to-port="0" />
		<edge from-layer="1718" from-port="0" to-layer="1720" to-port="0" />
		<edge from-layer="1719" from-port="0" to-layer="1725" to-port="0" />
		<edge from-layer="1719" from-port="0" to-layer="1726" to-port="0" />
		<edge from-layer="1720" from-port="1" to-layer="1726" to-port="1" />
		<edge from-layer="1721" from-port="1" to-layer="1722" to-port="0" />
		<edge from-layer="1722" from-port="1" to-layer="1724" to-port="0" />
		<edge from-layer="1723" from-port="0" to-layer="1724" to-port="1" />
		<edge from-layer="1724" from-port="2" to-layer="1725" to-port="1" />
		<edge from-layer="1725" from-port="2" to-layer="1726" to-port="2" />
		<edge from-layer="1726" from-port="3" to-layer="1727" to-port="1" />
		<edge from-layer="1727" from-port="2" to-layer="1728" to-port="1" />
		<edge from-layer="1728" from-port="2" to-layer="1729" to-port="0" />
		<edge from-layer="1729" from-port="1" to-layer="1734" to-port="0" />
		<edge from-layer="1730" from-port="0" to-layer="1734" to-port="1" />
		<edge from-layer="1731" from-port="0" to-layer="1734" to-port="2" />
		<edge from-layer="1732" from-port="0" to-layer="1734" to-port="3" />
		<edge from-layer="1733" from-port="0" to-layer="1734" to-port="4" />
		<edge from-layer="1734" from-port="5" to-layer="1739" to-port="0" />
		<edge from-layer="1735" from-port="0" to-layer="1736" to-port="0" />
		<edge from-layer="1736" from-port="1" to-layer="1738" to-port="0" />
		<edge from-layer="1737" from-port="0" to-layer="1738" to-port="1" />
		<edge from-layer="1738" from-port="2" to-layer="1739" to-port="1" />
		<edge from-layer="1739" from-port="2" to-layer="1743" to-port="0" />
		<edge from-layer="1739" from-port="2" to-layer="1750" to-port="0" />
		<edge from-layer="1740" from-port="0" to-layer="1749" to-port="0" />
		<edge from-layer="1740" from-port="0" to-layer="1742" to-port="0" />
		<edge from-layer="1741" from-port="0" to-layer="1748" to-port="0" />
		<edge from-layer="1741" from-port="0" to-layer="1747" to-port="0" />
		<edge from-layer="1742" from-port="1" to-layer="1748" to-port="1" />
		<edge from-layer="1743" from-port="1" to-layer="1744" to-port="0" />
		<edge from-layer="1744" from-port="1" to-layer="1746" to-port="0" />
		<edge from-layer="1745" from-port="0" to-layer="1746" to-port="1" />
		<edge from-layer="1746" from-port="2" to-layer="1747" to-port="1" />
		<edge from-layer="1747" from-port="2" to-layer="1748" to-port="2" />
		<edge from-layer="1748" from-port="3" to-layer="1749" to-port="1" />
		<edge from-layer="1749" from-port="2" to-layer="1750" to-port="1" />
		<edge from-layer="1750" from-port="2" to-layer="1756" to-port="0" />
		<edge from-layer="1751" from-port="0" to-layer="1752" to-port="1" />
		<edge from-layer="1752" from-port="2" to-layer="1755" to-port="0" />
		<edge from-layer="1753" from-port="0" to-layer="1755" to-port="1" />
		<edge from-layer="1754" from-port="0" to-layer="1755" to-port="2" />
		<edge from-layer="1755" from-port="3" to-layer="1756" to-port="1" />
		<edge from-layer="1756" from-port="2" to-layer="1889" to-port="0" />
		<edge from-layer="1757" from-port="0" to-layer="1758" to-port="0" />
		<edge from-layer="1758" from-port="1" to-layer="1760" to-port="0" />
		<edge from-layer="1759" from-port="0" to-layer="1760" to-port="1" />
		<edge from-layer="1760" from-port="2" to-layer="1761" to-port="1" />
		<edge from-layer="1761" from-port="2" to-layer="1765" to-port="0" />
		<edge from-layer="1761" from-port="2" to-layer="1772" to-port="0" />
		<edge from-layer="1762" from-port="0" to-layer="1771" to-port="0" />
		<edge from-layer="1762" from-port="0" to-layer="1764" to-port="0" />
		<edge from-layer="1763" from-port="0" to-layer="1769" to-port="0" />
		<edge from-layer="1763" from-port="0" to-layer="1770" to-port="0" />
		<edge from-layer="1764" from-port="1" to-layer="1770" to-port="1" />
		<edge from-layer="1765" from-port="1" to-layer="1766" to-port="0" />
		<edge from-layer="1766" from-port="1" to-layer="1768" to-port="0" />
		<edge from-layer="1767" from-port="0" to-layer="1768" to-port="1" />
		<edge from-layer="1768" from-port="2" to-layer="1769" to-port="1" />
		<edge from-layer="1769" from-port="2" to-layer="1770" to-port="2" />
		<edge from-layer="1770" from-port="3" to-layer="1771" to-port="1" />
		<edge from-layer="1771" from-port="2" to-layer="1772" to-port="1" />
		<edge from-layer="1772" from-port="2" to-layer="1773" to-port="0" />
		<edge from-layer="1773" from-port="1" to-layer="1778" to-port="0" />
		<edge from-layer="1774" from-port="0" to-layer="1778" to-port="1" />
		<edge from-layer="1775" from-port="0" to-layer="1778" to-port="2" />
		<edge from-layer="1776" from-port="0" to-layer="1778" to-port="3" />
		<edge from-layer="1777" from-port="0" to-layer="1778" to-port="4" />
		<edge from-layer="1778" from-port="5" to-layer="1783" to-port="0" />
		<edge from-layer="1779" from-port="0" to-layer="1780" to-port="0" />
		<edge from-layer="1780" from-port="1" to-layer="1782" to-port="0" />
		<edge from-layer="1781" from-port="0" to-layer="1782" to-port="1" />
		<edge from-layer="1782" from-port="2" to-layer="1783" to-port="1" />
		<edge from-layer="1783" from-port="2" to-layer="1787" to-port="0" />
		<edge from-layer="1783" from-port="2" to-layer="1794" to-port="0" />
		<edge from-layer="1784" from-port="0" to-layer="1786" to-port="0" />
		<edge from-layer="1784" from-port="0" to-layer="1793" to-port="0" />
		<edge from-layer="1785" from-port="0" to-layer="1792" to-port="0" />
		<edge from-layer="1785" from-port="0" to-layer="1791" to-port="0" />
		<edge from-layer="1786" from-port="1" to-layer="1792" to-port="1" />
		<edge from-layer="1787" from-port="1" to-layer="1788" to-port="0" />
		<edge from-layer="1788" from-port="1" to-layer="1790" to-port="0" />
		<edge from-layer="1789" from-port="0" to-layer="1790" to-port="1" />
		<edge from-layer="1790" from-port="2" to-layer="1791" to-port="1" />
		<edge from-layer="1791" from-port="2" to-layer="1792" to-port="2" />
		<edge from-layer="1792" from-port="3" to-layer="1793" to-port="1" />
		<edge from-layer="1793" from-port="2" to-layer="1794" to-port="1" />
		<edge from-layer="1794" from-port="2" to-layer="1795" to-port="0" />
		<edge from-layer="1795" from-port="1" to-layer="1800" to-port="0" />
		<edge from-layer="1796" from-port="0" to-layer="1800" to-port="1" />
		<edge from-layer="1797" from-port="0" to-layer="1800" to-port="2" />
		<edge from-layer="1798" from-port="0" to-layer="1800" to-port="3" />
		<edge from-layer="1799" from-port="0" to-layer="1800" to-port="4" />
		<edge from-layer="1800" from-port="5" to-layer="1805" to-port="0" />
		<edge from-layer="1801" from-port="0" to-layer="1802" to-port="0" />
		<edge from-layer="1802" from-port="1" to-layer="1804" to-port="0" />
		<edge from-layer="1803" from-port="0" to-layer="1804" to-port="1" />
		<edge from-layer="1804" from-port="2" to-layer="1805" to-port="1" />
		<edge from-layer="1805" from-port="2" to-layer="1809" to-port="0" />
		<edge from-layer="1805" from-port="2" to-layer="1816" to-port="0" />
		<edge from-layer="1806" from-port="0" to-layer="1815" to-port="0" />
		<edge from-layer="1806" from-port="0" to-layer="1808" to-port="0" />
		<edge from-layer="1807" from-port="0" to-layer="1814" to-port="0" />
		<edge from-layer="1807" from-port="0" to-layer="1813" to-port="0" />
		<edge from-layer="1808" from-port="1" to-layer="1814" to-port="1" />
		<edge from-layer="1809" from-port="1" to-layer="1810" to-port="0" />
		<edge from-layer="1810" from-port="1" to-layer="1812" to-port="0" />
		<edge from-layer="1811" from-port="0" to-layer="1812" to-port="1" />
		<edge from-layer="1812" from-port="2" to-layer="1813" to-port="1" />
		<edge from-layer="1813" from-port="2" to-layer="1814" to-port="2" />
		<edge from-layer="1814" from-port="3" to-layer="1815" to-port="1" />
		<edge from-layer="1815" from-port="2" to-layer="1816" to-port="1" />
		<edge from-layer="1816" from-port="2" to-layer="1822" to-port="0" />
		<edge from-layer="1817" from-port="0" to-layer="1818" to-port="1" />
		<edge from-layer="1818" from-port="2" to-layer="1821" to-port="0" />
		<edge from-layer="1819" from-port="0" to-layer="1821" to-port="1" />
		<edge from-layer="1820" from-port="0" to-layer="1821" to-port="2" />
		<edge from-layer="1821" from-port="3" to-layer="1822" to-port="1" />
		<edge from-layer="1822" from-port="2" to-layer="1889" to-port="1" />
		<edge from-layer="1823" from-port="0" to-layer="1824" to-port="0" />
		<edge from-layer="1824" from-port="1" to-layer="1826" to-port="0" />
		<edge from-layer="1825" from-port="0" to-layer="1826" to-port="1" />
		<edge from-layer="1826" from-port="2" to-layer="1827" to-port="1" />
		<edge from-layer="1827" from-port="2" to-layer="1831" to-port="0" />
		<edge from-layer="1827" from-port="2" to-layer="1838" to-port="0" />
		<edge from-layer="1828" from-port="0" to-layer="1830" to-port="0" />
		<edge from-layer="1828" from-port="0" to-layer="1837" to-port="0" />
		<edge from-layer="1829" from-port="0" to-layer="1835" to-port="0" />
		<edge from-layer="1829" from-port="0" to-layer="1836" to-port="0" />
		<edge from-layer="1830" from-port="1" to-layer="1836" to-port="1" />
		<edge from-layer="1831" from-port="1" to-layer="1832" to-port="0" />
		<edge from-layer="1832" from-port="1" to-layer="1834" to-port="0" />
		<edge from-layer="1833" from-port="0" to-layer="1834" to-port="1" />
		<edge from-layer="1834" from-port="2" to-layer="1835" to-port="1" />
		<edge from-layer="1835" from-port="2" to-layer="1836" to-port="2" />
		<edge from-layer="1836" from-port="3" to-layer="1837" to-port="1" />
		<edge from-layer="1837" from-port="2" to-layer="1838" to-port="1" />
		<edge from-layer="1838" from-port="2" to-layer="1839" to-port="0" />
		<edge from-layer="1839" from-port="1" to-layer="1844" to-port="0" />
		<edge from-layer="1840" from-port="0" to-layer="1844" to-port="1" />
		<edge from-layer="1841" from-port="0" to-layer="1844" to-port="2" />
		<edge from-layer="1842" from-port="0" to-layer="1844" to-port="3" />
		<edge from-layer="1843" from-port="0" to-layer="1844" to-port="4" />
		<edge from-layer="1844" from-port="5" to-layer="1849" to-port="0" />
		<edge from-layer="1845" from-port="0" to-layer="1846" to-port="0" />
		<edge from-layer="1846" from-port="1" to-layer="1848" to-port="0" />
		<edge from-layer="1847" from-port="0" to-layer="1848" to-port="1" />
		<edge from-layer="1848" from-port="2" to-layer="1849" to-port="1" />
		<edge from-layer="1849" from-port="2" to-layer="1853" to-port="0" />
		<edge from-layer="1849" from-port="2" to-layer="1860" to-port="0" />
		<edge from-layer="1850" from-port="0" to-layer="1859" to-port="0" />
		<edge from-layer="1850" from-port="0" to-layer="1852" to-port="0" />
		<edge from-layer="1851" from-port="0" to-layer="1858" to-port="0" />
		<edge from-layer="1851" from-port="0" to-layer="1857" to-port="0" />
		<edge from-layer="1852" from-port="1" to-layer="1858" to-port="1" />
		<edge from-layer="1853" from-port="1" to-layer="1854" to-port="0" />
		<edge from-layer="1854" from-port="1" to-layer="1856" to-port="0" />
		<edge from-layer="1855" from-port="0" to-layer="1856" to-port="1" />
		<edge from-layer="1856" from-port="2" to-layer="1857" to-port="1" />
		<edge from-layer="1857" from-port="2" to-layer="1858" to-port="2" />
		<edge from-layer="1858" from-port="3" to-layer="1859" to-port="1" />
		<edge from-layer="1859" from-port="2" to-layer="1860" to-port="1" />
		<edge from-layer="1860" from-port="2" to-layer="1861" to-port="0" />
		<edge from-layer="1861" from-port="1" to-layer="1866" to-port="0" />
		<edge from-layer="1862" from-port="0" to-layer="1866" to-port="1" />
		<edge from-layer="1863" from-port="0" to-layer="1866" to-port="2" />
		<edge from-layer="1864" from-port="0" to-layer="1866" to-port="3" />
		<edge from-layer="1865" from-port="0" to-layer="1866" to-port="4" />
		<edge from-layer="1866" from-port="5" to-layer="1871" to-port="0" />
		<edge from-layer="1867" from-port="0" to-layer="1868" to-port="0" />
		<edge from-layer="1868" from-port="1" to-layer="1870" to-port="0" />
		<edge from-layer="1869" from-port="0" to-layer="1870" to-port="1" />
		<edge from-layer="1870" from-port="2" to-layer="1871" to-port="1" />
		<edge from-layer="1871" from-port="2" to-layer="1875" to-port="0" />
		<edge from-layer="1871" from-port="2" to-layer="1882" to-port="0" />
		<edge from-layer="1872" from-port="0" to-layer="1874" to-port="0" />
		<edge from-layer="1872" from-port="0" to-layer="1881" to-port="0" />
		<edge from-layer="1873" from-port="0" to-layer="1880" to-port="0" />
		<edge from-layer="1873" from-port="0" to-layer="1879" to-port="0" />
		<edge from-layer="1874" from-port="1" to-layer="1880" to-port="1" />
		<edge from-layer="1875" from-port="1" to-layer="1876" to-port="0" />
		<edge from-layer="1876" from-port="1" to-layer="1878" to-port="0" />
		<edge from-layer="1877" from-port="0" to-layer="1878" to-port="1" />
		<edge from-layer="1878" from-port="2" to-layer="1879" to-port="1" />
		<edge from-layer="1879" from-port="2" to-layer="1880" to-port="2" />
		<edge from-layer="1880" from-port="3" to-layer="1881" to-port="1" />
		<edge from-layer="1881" from-port="2" to-layer="1882" to-port="1" />
		<edge from-layer="1882" from-port="2" to-layer="1888" to-port="0" />
		<edge from-layer="1883" from-port="0" to-layer="1884" to-port="1" />
		<edge from-layer="1884" from-port="2" to-layer="1887" to-port="0" />
		<edge from-layer="1885" from-port="0" to-layer="1887" to-port="1" />
		<edge from-layer="1886" from-port="0" to-layer="1887" to-port="2" />
		<edge from-layer="1887" from-port="3" to-layer="1888" to-port="1" />
		<edge from-layer="1888" from-port="2" to-layer="1889" to-port="2" />
		<edge from-layer="1889" from-port="3" to-layer="1890" to-port="0" />
		<edge from-layer="1890" from-port="1" to-layer="1891" to-port="1" />
		<edge from-layer="1891" from-port="2" to-layer="1892" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<framework>
			<args value="{'dynamic': True}" />
			<batch value="1" />
			<channels value="3" />
			<class_map value="None" />
			<end2end value="False" />
			<imgsz value="[640, 640]" />
			<names value="{0: 'apple', 1: 'pear', 2: 'strawberry', 3: 'stem'}" />
			<stride value="32" />
			<task value="detect" />
		</framework>
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{'overflow_fix': 'enable', 'quantize_outputs': False, 'inplace_statistics': True, 'disable_channel_alignment': True, 'disable_bias_correction': False, 'batchwise_statistics': None, 'activations_quantization_params': None, 'weights_quantization_params': None, 'quantizer_propagation_rule': '3', 'activations_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'weights_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'bias_correction_params': {'apply_for_all_nodes': False, 'threshold': None}, 'smooth_quant_alphas': {'convolution': -1, 'matmul': 0.95}, 'smooth_quant_alpha': None, 'backend_params': {}}" />
				<fast_bias_correction value="True" />
				<ignored_scope>
					<names value="['output0/sink_port_0', 'output0', '/model.13/Sigmoid', '/model.13/Concat_7', '/model.13/Reshape_5', '/model.13/Concat_5', '/model.13/Constant_12', '/model.13/Constant_11', '/model.13/Unsqueeze_5', 'Constant_217', 'Reshape_1802', 'Concat_1801', 'Broadcast_1797', 'Subtract_1796', 'Constant_1795', 'ShapeOf_1793', 'ShapeOf_1800', 'Constant_1794', 'model.13.cv3.2.2.bias', '/model.13/Reshape_4', '/model.13/Concat_4', '/model.13/Constant_10', '/model.13/Constant_9', '/model.13/Unsqueeze_4', 'Constant_212', 'Reshape_1754', 'Concat_1753', 'Broadcast_1749', 'Subtract_1748', 'Constant_1747', 'ShapeOf_1745', 'ShapeOf_1752', 'Constant_1746', 'model.13.cv3.1.2.bias', '/model.13/Reshape_3', '/model.13/Concat_3', '/model.13/Constant_8', '/model.13/Constant_7', '/model.13/Unsqueeze_3', 'Constant_207', 'Reshape_1706', 'Concat_1705', 'Broadcast_1701', 'Subtract_1700', 'Constant_1699', 'ShapeOf_1697', 'ShapeOf_1704', 'Constant_1698', 'model.13.cv3.0.2.bias', '/model.13/Mul_5', '/model.13/Transpose_1', 'Constant_2212', '/model.13/Concat_24', '/model.13/ConstantOfShape_2', '/model.13/Concat_22', '/model.13/Constant_60', '/model.13/Unsqueeze_14', 'Constant_394', '/model.13/Mul_2', 'Constant_2138', '/model.13/ConstantOfShape_1', '/model.13/Concat_17', '/model.13/Constant_44', '/model.13/Unsqueeze_11', 'Constant_346', '/model.13/Mul_1', 'Constant_2004', '/model.13/ConstantOfShape', '/model.13/Concat_12', '/model.13/Constant_28', '/model.13/Unsqueeze_8', 'Constant_298', '/model.13/Mul', 'Constant_1870', '/model.13/Concat_25', '/model.13/Sub_1', '/model.13/Div_1', '/model.13/Constant_68', '/model.13/Add_8', '/model.13/Add_7', '/model.13/Slice_1', 'Broadcast_2276', 'ShapeOf_2275', 'Constant_2274', '/model.13/Mul_4', '/model.13/Constant_67', '/model.13/Sub', '/model.13/Slice', 'Broadcast_2229', 'ShapeOf_2228', 'Constant_2227', '/model.13/Mul_3', '/model.13/Constant_66', '/model.13/Div', '/model.13/Constant_65', '/model.13/Add_6', '/model.13/Constant_64', '/model.13/Gather_7', 'Constant_2218', '/model.13/Constant_62', '/model.13/Shape_13', '/model.13/Constant_63', '/model.13/Concat_6', '/model.13/Reshape_2', '/model.13/Concat_2', '/model.13/Constant_6', '/model.13/Constant_5', '/model.13/Unsqueeze_2', 'Constant_202', 'Reshape_1657', 'Concat_1656', 'Broadcast_1652', 'Subtract_1651', 'Constant_1650', 'ShapeOf_1648', 'ShapeOf_1655', 'Constant_1649', 'model.13.cv2.2.2.bias', '/model.13/Reshape_1', '/model.13/Concat_1', '/model.13/Constant_4', '/model.13/Constant_3', '/model.13/Unsqueeze_1', 'Constant_197', 'Reshape_1609', 'Concat_1608', 'Broadcast_1604', 'Subtract_1603', 'Constant_1602', 'ShapeOf_1600', 'ShapeOf_1607', 'Constant_1601', 'model.13.cv2.1.2.bias', '/model.13/Reshape', '/model.13/Concat', '/model.13/Constant_2', '/model.13/Constant_1', '/model.13/Unsqueeze', 'Constant_192', '/model.13/Gather', 'Constant_1484', '/model.13/Constant', '/model.13/Shape', 'Reshape_1531', 'Concat_1530', 'Broadcast_1526', 'Subtract_1525', 'Constant_1524', 'ShapeOf_1522', 'ShapeOf_1529', 'Constant_1523', 'model.13.cv2.0.2.bias', '/model.13/Unsqueeze_15', '/model.13/Constant_61', '/model.13/Transpose', 'Constant_2210', '/model.13/Concat_23', '/model.13/Reshape_20', '/model.13/Constant_59', '/model.13/Concat_21', '/model.13/Unsqueeze_13', '/model.13/Constant_58', '/model.13/Expand_4', '/model.13/Reshape_18', '/model.13/Concat_19', '/model.13/Constant_55', '/model.13/Unsqueeze_12', '/model.13/Constant_57', '/model.13/Expand_5', '/model.13/Concat_18', '/model.13/Shape_11', '/model.13/Reshape_16', '/model.13/Constant_53', '/model.13/Add_5', '/model.13/Constant_52', '/model.13/Cast_11', '/model.13/Range_5', '/model.13/Constant_51', '/model.13/Cast_10', '/model.13/Gather_5', 'Constant_2076', '/model.13/Constant_45', '/model.13/Shape_9', '/model.13/Constant_50', '/model.13/Reshape_19', '/model.13/Concat_20', '/model.13/Shape_12', '/model.13/Constant_56', '/model.13/Reshape_17', '/model.13/Constant_54', '/model.13/Add_4', '/model.13/Constant_49', '/model.13/Cast_9', '/model.13/Range_4', '/model.13/Constant_48', '/model.13/Cast_8', '/model.13/Gather_6', 'Constant_2080', '/model.13/Constant_46', '/model.13/Shape_10', '/model.13/Constant_47', '/model.13/Reshape_15', '/model.13/Constant_43', '/model.13/Concat_16', '/model.13/Unsqueeze_10', '/model.13/Constant_42', '/model.13/Expand_2', '/model.13/Reshape_13', '/model.13/Concat_14', '/model.13/Constant_39', '/model.13/Unsqueeze_9', '/model.13/Constant_41', '/model.13/Expand_3', '/model.13/Concat_13', '/model.13/Shape_7', '/model.13/Reshape_11', '/model.13/Constant_37', '/model.13/Add_3', '/model.13/Constant_36', '/model.13/Cast_7', '/model.13/Range_3', '/model.13/Constant_35', '/model.13/Cast_6', '/model.13/Gather_3', 'Constant_1942', '/model.13/Constant_29', '/model.13/Shape_5', '/model.13/Constant_34', '/model.13/Reshape_14', '/model.13/Concat_15', '/model.13/Shape_8', '/model.13/Constant_40', '/model.13/Reshape_12', '/model.13/Constant_38', '/model.13/Add_2', '/model.13/Constant_33', '/model.13/Cast_5', '/model.13/Range_2', '/model.13/Constant_32', '/model.13/Cast_4', '/model.13/Gather_4', 'Constant_1946', '/model.13/Constant_30', '/model.13/Shape_6', '/model.13/Constant_31', '/model.13/Reshape_10', '/model.13/Constant_27', '/model.13/Concat_11', '/model.13/Unsqueeze_7', '/model.13/Constant_26', '/model.13/Expand', '/model.13/Reshape_8', '/model.13/Concat_9', '/model.13/Constant_23', '/model.13/Unsqueeze_6', '/model.13/Constant_25', '/model.13/Expand_1', '/model.13/Concat_8', '/model.13/Shape_3', '/model.13/Reshape_6', '/model.13/Constant_21', '/model.13/Add_1', '/model.13/Constant_20', '/model.13/Cast_3', '/model.13/Range_1', '/model.13/Constant_19', '/model.13/Cast_2', '/model.13/Gather_1', 'Constant_1808', '/model.13/Constant_13', '/model.13/Shape_1', '/model.13/Constant_18', '/model.13/Reshape_9', '/model.13/Concat_10', '/model.13/Shape_4', '/model.13/Constant_24', '/model.13/Reshape_7', '/model.13/Constant_22', '/model.13/Add', '/model.13/Constant_17', '/model.13/Cast_1', '/model.13/Range', '/model.13/Constant_16', '/model.13/Cast', '/model.13/Gather_2', 'Constant_1812', '/model.13/Constant_14', '/model.13/Shape_2', '/model.13/Constant_15']" />
				</ignored_scope>
				<model_type value="None" />
				<preset value="mixed" />
				<subset_size value="96" />
				<target_device value="ANY" />
			</quantization>
			<version value="3.4.0" />
		</nncf>
	</rt_info>
</net>
