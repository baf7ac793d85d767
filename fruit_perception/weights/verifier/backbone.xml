<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="patches" type="Parameter" version="opset1">
			<data shape="?,3,98,98" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="patches">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>98</dim>
					<dim>98</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="network.cls_token" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 384" offset="0" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.cls_token">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="3, 1, 1" offset="1536" size="12" />
			<output>
				<port id="0" precision="FP32" names="/Constant_output_0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>98</dim>
					<dim>98</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_output_0">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>98</dim>
					<dim>98</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="3, 1, 1" offset="1548" size="12" />
			<output>
				<port id="0" precision="FP32" names="/Constant_1_output_0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>98</dim>
					<dim>98</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Div_output_0">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>98</dim>
					<dim>98</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="network.patch_embed.proj.weight" type="Const" version="opset1">
			<data element_type="u8" shape="384, 3, 14, 14" offset="1560" size="225792" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Convert_206504" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="network.patch_embed.proj.weight/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1, 1, 1" offset="227352" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="Convert_206507" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="network.patch_embed.proj.weight/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="network.patch_embed.proj.weight/scale" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1, 1, 1" offset="227736" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="network.patch_embed.proj.weight/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="network.patch_embed.proj.weight/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="/patch_embed/proj/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="14, 14" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>98</dim>
					<dim>98</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="network.patch_embed.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="228504" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.patch_embed.proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="ShapeOf_17" type="ShapeOf" version="opset3">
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
		<layer id="18" name="ShapeOf_9" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="ShapeOf_10" type="ShapeOf" version="opset3">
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
		<layer id="20" name="Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230048" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="Subtract_13" type="Subtract" version="opset1">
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
		<layer id="22" name="Broadcast_14" type="Broadcast" version="opset3">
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
		<layer id="23" name="Concat_18" type="Concat" version="opset1">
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
		<layer id="24" name="Reshape_19" type="Reshape" version="opset1">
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
		<layer id="25" name="/patch_embed/proj/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/patch_embed/proj/Conv_output_0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="/patch_embed/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/patch_embed/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="/patch_embed/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/patch_embed/Constant_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="/patch_embed/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230048" size="8" />
			<output>
				<port id="0" precision="I64" names="/patch_embed/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="Constant_25" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="ShapeOf_26" type="ShapeOf" version="opset3">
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
		<layer id="31" name="Broadcast_27" type="Broadcast" version="opset3">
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
		<layer id="32" name="/patch_embed/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/patch_embed/Constant_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="/patch_embed/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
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
				<port id="5" precision="I64" names="/patch_embed/Slice_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="/patch_embed/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/patch_embed/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="/patch_embed/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/patch_embed/Concat_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="/patch_embed/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/patch_embed/Reshape_output_0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="Constant_35" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="230072" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="/patch_embed/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/patch_embed/Transpose_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="41" name="Constant_39" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="42" name="/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_output_0" />
			</output>
		</layer>
		<layer id="43" name="/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="/Concat" type="Concat" version="opset1">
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
				<port id="3" precision="I64" names="/Concat_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="Constant_50" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="51" name="/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="/ConstantOfShape" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/ConstantOfShape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_7_output_0" />
			</output>
		</layer>
		<layer id="54" name="/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="/Equal" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Equal_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="/Where" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Where_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="/Expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Expand_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="network.reg_token" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4, 384" offset="230096" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.reg_token">
					<dim>1</dim>
					<dim>4</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="/Concat_1" type="Concat" version="opset1">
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
				<port id="3" precision="I64" names="/Concat_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="/Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="Constant_77" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="67" name="/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="/ConstantOfShape_1" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/ConstantOfShape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_12_output_0" />
			</output>
		</layer>
		<layer id="70" name="/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="/Equal_1" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Equal_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="/Where_1" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Where_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="/Expand_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Expand_1_output_0">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="network.pos_embed" type="Const" version="opset1">
			<data element_type="f32" shape="1, 49, 384" offset="236240" size="75264" />
			<output>
				<port id="0" precision="FP32" names="network.pos_embed">
					<dim>1</dim>
					<dim>49</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>49</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_output_0">
					<dim>-1</dim>
					<dim>49</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="/Concat_2" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>384</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>49</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/Concat_2_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="network.blocks.0.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="311504" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.0.attn.proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="network.blocks.0.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1152" offset="313040" size="4608" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.0.attn.qkv.bias">
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Constant_102" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="80" name="Constant_101" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="81" name="Constant_100" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="82" name="Range_103" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="MVN_104" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="network.blocks.0.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="317648" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.0.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="Multiply_112" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="network.blocks.0.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="319184" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.0.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="/blocks/blocks.0/norm1/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/norm1/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="onnx::MatMul_1209" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1152" offset="320720" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="Convert_140048" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="onnx::MatMul_1209/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1152" offset="763088" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="Convert_140051" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="onnx::MatMul_1209/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="onnx::MatMul_1209/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1152" offset="764240" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="onnx::MatMul_1209/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="onnx::MatMul_1209/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="/blocks/blocks.0/attn/qkv/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/attn/qkv/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="/blocks/blocks.0/attn/qkv/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/attn/qkv/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="/blocks/blocks.0/attn/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.0/attn/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="/blocks/blocks.0/attn/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.0/attn/Constant_output_0" />
			</output>
		</layer>
		<layer id="100" name="Constant_116" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="101" name="/blocks/blocks.0/attn/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.0/attn/Gather_output_0" />
			</output>
		</layer>
		<layer id="102" name="Constant_313" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_241">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="/blocks/blocks.0/attn/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.0/attn/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="/blocks/blocks.0/attn/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.0/attn/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="/blocks/blocks.0/attn/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.0/attn/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="106" name="Constant_120" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="107" name="/blocks/blocks.0/attn/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.0/attn/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="108" name="Constant_315" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_243">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="/blocks/blocks.0/attn/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.0/attn/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="/blocks/blocks.0/attn/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766544" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.0/attn/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="/blocks/blocks.0/attn/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766552" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.0/attn/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="/blocks/blocks.0/attn/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766560" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.0/attn/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="/blocks/blocks.0/attn/Concat" type="Concat" version="opset1">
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
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/blocks/blocks.0/attn/Concat_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="/blocks/blocks.0/attn/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/attn/Reshape_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Constant_135" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="766568" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="/blocks/blocks.0/attn/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/attn/Transpose_output_0">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="Constant_138" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="118" name="/blocks/blocks.0/attn/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="766608" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.0/attn/Constant_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="/blocks/blocks.0/attn/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/blocks/blocks.0/attn/Split_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="/blocks/blocks.0/attn/Split_output_1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="5" precision="FP32" names="/blocks/blocks.0/attn/Split_output_2">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="/blocks/blocks.0/attn/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.0/attn/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="/blocks/blocks.0/attn/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/attn/Squeeze_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="/blocks/blocks.0/attn/Constant_11" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.0/attn/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="/blocks/blocks.0/attn/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.0/attn/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="/blocks/blocks.0/attn/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.0/attn/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="/blocks/blocks.0/attn/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766640" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.0/attn/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Constant_149" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="ShapeOf_150" type="ShapeOf" version="opset3">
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
		<layer id="128" name="Broadcast_151" type="Broadcast" version="opset3">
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
		<layer id="129" name="Constant_155" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="/blocks/blocks.0/attn/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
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
				<port id="5" precision="I64" names="/blocks/blocks.0/attn/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="/blocks/blocks.0/attn/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.0/attn/Cast_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="/blocks/blocks.0/attn/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.0/attn/Sqrt_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="/blocks/blocks.0/attn/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/attn/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="/blocks/blocks.0/attn/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.0/attn/Cast_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="/blocks/blocks.0/attn/Sqrt_1" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.0/attn/Sqrt_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="/blocks/blocks.0/attn/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/attn/Mul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="/blocks/blocks.0/attn/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.0/attn/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="/blocks/blocks.0/attn/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/attn/Squeeze_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Constant_162" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766648" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="/blocks/blocks.0/attn/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/attn/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="/blocks/blocks.0/attn/Sqrt_2" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.0/attn/Sqrt_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="/blocks/blocks.0/attn/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/attn/Mul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="/blocks/blocks.0/attn/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/attn/MatMul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="/blocks/blocks.0/attn/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.0/attn/Softmax_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="/blocks/blocks.0/attn/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.0/attn/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="/blocks/blocks.0/attn/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/attn/Squeeze_2_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="/blocks/blocks.0/attn/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/attn/MatMul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="Constant_171" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766680" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="/blocks/blocks.0/attn/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/attn/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="Constant_349" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_283">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="/blocks/blocks.0/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.0/attn/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Constant_351" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_285">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="/blocks/blocks.0/attn/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.0/attn/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="/blocks/blocks.0/attn/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766712" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.0/attn/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="/blocks/blocks.0/attn/Concat_1" type="Concat" version="opset1">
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
				<port id="3" precision="I64" names="/blocks/blocks.0/attn/Concat_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="/blocks/blocks.0/attn/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/attn/Reshape_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="onnx::MatMul_1214" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="766720" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Convert_212042" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="onnx::MatMul_1214/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="914176" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="Convert_212045" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="onnx::MatMul_1214/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="onnx::MatMul_1214/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="914560" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="onnx::MatMul_1214/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="onnx::MatMul_1214/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="/blocks/blocks.0/attn/proj/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/attn/proj/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="/blocks/blocks.0/attn/proj/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/attn/proj/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="network.blocks.0.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="915328" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.0.ls1.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="/blocks/blocks.0/ls1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/ls1/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="/blocks/blocks.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="network.blocks.0.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="916864" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.0.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="network.blocks.0.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="918400" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.0.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="Constant_191" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="173" name="Constant_190" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="174" name="Constant_189" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="175" name="Range_192" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="MVN_193" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="network.blocks.0.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="924544" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.0.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="Multiply_201" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="network.blocks.0.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="926080" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.0.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="/blocks/blocks.0/norm2/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/norm2/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="onnx::MatMul_1215" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="927616" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Convert_7136" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="onnx::MatMul_1215/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1536" offset="1517440" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="Convert_7139" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="onnx::MatMul_1215/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="onnx::MatMul_1215/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1536" offset="1518976" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="onnx::MatMul_1215/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="onnx::MatMul_1215/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="/blocks/blocks.0/mlp/fc1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/mlp/fc1/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="/blocks/blocks.0/mlp/fc1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/mlp/fc1/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="/blocks/blocks.0/mlp/act/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522048" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.0/mlp/act/Constant_output_0" />
			</output>
		</layer>
		<layer id="192" name="/blocks/blocks.0/mlp/act/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/mlp/act/Div_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="/blocks/blocks.0/mlp/act/Erf" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.0/mlp/act/Erf_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="/blocks/blocks.0/mlp/act/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.0/mlp/act/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="195" name="/blocks/blocks.0/mlp/act/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/mlp/act/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="/blocks/blocks.0/mlp/act/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/mlp/act/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="/blocks/blocks.0/mlp/act/Constant_2" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522052" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.0/mlp/act/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="198" name="/blocks/blocks.0/mlp/act/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/mlp/act/Mul_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="onnx::MatMul_1216" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="1522056" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="Convert_12674" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="onnx::MatMul_1216/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="2111880" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="Convert_12677" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="onnx::MatMul_1216/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="onnx::MatMul_1216/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="2112264" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="onnx::MatMul_1216/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="onnx::MatMul_1216/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="/blocks/blocks.0/mlp/fc2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/mlp/fc2/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="/blocks/blocks.0/mlp/fc2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/mlp/fc2/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="network.blocks.0.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2113032" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.0.ls2.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="/blocks/blocks.0/ls2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/ls2/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="/blocks/blocks.0/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.0/Add_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="network.blocks.1.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2114568" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.1.attn.proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="network.blocks.1.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1152" offset="2116104" size="4608" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.1.attn.qkv.bias">
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Constant_226" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="215" name="Constant_225" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="216" name="Constant_224" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="217" name="Range_227" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="MVN_228" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="network.blocks.1.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2120712" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.1.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Multiply_236" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="network.blocks.1.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2122248" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.1.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="/blocks/blocks.1/norm1/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/norm1/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="onnx::MatMul_1217" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1152" offset="2123784" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Convert_145586" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="onnx::MatMul_1217/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1152" offset="2566152" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Convert_145589" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="onnx::MatMul_1217/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="onnx::MatMul_1217/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1152" offset="2567304" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="onnx::MatMul_1217/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="onnx::MatMul_1217/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="/blocks/blocks.1/attn/qkv/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/attn/qkv/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="/blocks/blocks.1/attn/qkv/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/attn/qkv/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="/blocks/blocks.1/attn/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.1/attn/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="/blocks/blocks.1/attn/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.1/attn/Constant_output_0" />
			</output>
		</layer>
		<layer id="235" name="Constant_240" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="236" name="/blocks/blocks.1/attn/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.1/attn/Gather_output_0" />
			</output>
		</layer>
		<layer id="237" name="Constant_384" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_323">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="/blocks/blocks.1/attn/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.1/attn/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="/blocks/blocks.1/attn/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.1/attn/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="/blocks/blocks.1/attn/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.1/attn/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="241" name="Constant_244" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="242" name="/blocks/blocks.1/attn/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.1/attn/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="243" name="Constant_386" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_325">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="/blocks/blocks.1/attn/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.1/attn/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="/blocks/blocks.1/attn/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766544" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.1/attn/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="/blocks/blocks.1/attn/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766552" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.1/attn/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="/blocks/blocks.1/attn/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766560" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.1/attn/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="/blocks/blocks.1/attn/Concat" type="Concat" version="opset1">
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
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/blocks/blocks.1/attn/Concat_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="/blocks/blocks.1/attn/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/attn/Reshape_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="Constant_259" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="766568" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="/blocks/blocks.1/attn/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/attn/Transpose_output_0">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="Constant_262" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="253" name="/blocks/blocks.1/attn/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="766608" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.1/attn/Constant_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="/blocks/blocks.1/attn/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/blocks/blocks.1/attn/Split_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="/blocks/blocks.1/attn/Split_output_1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="5" precision="FP32" names="/blocks/blocks.1/attn/Split_output_2">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="/blocks/blocks.1/attn/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.1/attn/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="/blocks/blocks.1/attn/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/attn/Squeeze_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="/blocks/blocks.1/attn/Constant_11" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.1/attn/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="/blocks/blocks.1/attn/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.1/attn/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="/blocks/blocks.1/attn/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.1/attn/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="/blocks/blocks.1/attn/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766640" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.1/attn/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Constant_273" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="ShapeOf_274" type="ShapeOf" version="opset3">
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
		<layer id="263" name="Broadcast_275" type="Broadcast" version="opset3">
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
		<layer id="264" name="Constant_279" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="/blocks/blocks.1/attn/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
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
				<port id="5" precision="I64" names="/blocks/blocks.1/attn/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="/blocks/blocks.1/attn/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.1/attn/Cast_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="/blocks/blocks.1/attn/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.1/attn/Sqrt_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="/blocks/blocks.1/attn/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/attn/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="/blocks/blocks.1/attn/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.1/attn/Cast_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="/blocks/blocks.1/attn/Sqrt_1" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.1/attn/Sqrt_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="/blocks/blocks.1/attn/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/attn/Mul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="/blocks/blocks.1/attn/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.1/attn/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="/blocks/blocks.1/attn/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/attn/Squeeze_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="Constant_286" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766648" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="/blocks/blocks.1/attn/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/attn/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="/blocks/blocks.1/attn/Sqrt_2" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.1/attn/Sqrt_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="/blocks/blocks.1/attn/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/attn/Mul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="/blocks/blocks.1/attn/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/attn/MatMul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="/blocks/blocks.1/attn/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.1/attn/Softmax_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="/blocks/blocks.1/attn/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.1/attn/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="/blocks/blocks.1/attn/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/attn/Squeeze_2_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="/blocks/blocks.1/attn/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/attn/MatMul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Constant_295" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766680" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="/blocks/blocks.1/attn/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/attn/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="Constant_420" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_364">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="/blocks/blocks.1/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.1/attn/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="Constant_422" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_366">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="/blocks/blocks.1/attn/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.1/attn/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="/blocks/blocks.1/attn/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766712" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.1/attn/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="/blocks/blocks.1/attn/Concat_1" type="Concat" version="opset1">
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
				<port id="3" precision="I64" names="/blocks/blocks.1/attn/Concat_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="/blocks/blocks.1/attn/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/attn/Reshape_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="onnx::MatMul_1222" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="2569608" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Convert_217580" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="onnx::MatMul_1222/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="2717064" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="Convert_217583" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="onnx::MatMul_1222/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="onnx::MatMul_1222/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="2717448" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="onnx::MatMul_1222/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="onnx::MatMul_1222/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="/blocks/blocks.1/attn/proj/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/attn/proj/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="/blocks/blocks.1/attn/proj/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/attn/proj/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="network.blocks.1.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2718216" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.1.ls1.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="/blocks/blocks.1/ls1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/ls1/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="/blocks/blocks.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="network.blocks.1.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2719752" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.1.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="network.blocks.1.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="2721288" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.1.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Constant_315_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="308" name="Constant_314" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="309" name="Constant_313_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="310" name="Range_316" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="MVN_317" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="network.blocks.1.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2727432" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.1.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Multiply_325" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="network.blocks.1.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="2728968" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.1.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="/blocks/blocks.1/norm2/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/norm2/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="onnx::MatMul_1223" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="2730504" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="Convert_18212" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="onnx::MatMul_1223/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1536" offset="3320328" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="Convert_18215" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="onnx::MatMul_1223/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="onnx::MatMul_1223/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1536" offset="3321864" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="onnx::MatMul_1223/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="onnx::MatMul_1223/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="/blocks/blocks.1/mlp/fc1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/mlp/fc1/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="/blocks/blocks.1/mlp/fc1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/mlp/fc1/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="/blocks/blocks.1/mlp/act/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522048" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.1/mlp/act/Constant_output_0" />
			</output>
		</layer>
		<layer id="327" name="/blocks/blocks.1/mlp/act/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/mlp/act/Div_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="/blocks/blocks.1/mlp/act/Erf" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.1/mlp/act/Erf_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="/blocks/blocks.1/mlp/act/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.1/mlp/act/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="330" name="/blocks/blocks.1/mlp/act/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/mlp/act/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="/blocks/blocks.1/mlp/act/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/mlp/act/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="/blocks/blocks.1/mlp/act/Constant_2" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522052" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.1/mlp/act/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="333" name="/blocks/blocks.1/mlp/act/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/mlp/act/Mul_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="onnx::MatMul_1224" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="3324936" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="Convert_23750" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="onnx::MatMul_1224/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="3914760" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="Convert_23753" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="onnx::MatMul_1224/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="onnx::MatMul_1224/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="3915144" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="onnx::MatMul_1224/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="onnx::MatMul_1224/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="/blocks/blocks.1/mlp/fc2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/mlp/fc2/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="/blocks/blocks.1/mlp/fc2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/mlp/fc2/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="network.blocks.1.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="3915912" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.1.ls2.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="/blocks/blocks.1/ls2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/ls2/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="/blocks/blocks.1/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.1/Add_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="network.blocks.2.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="3917448" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.2.attn.proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="network.blocks.2.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1152" offset="3918984" size="4608" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.2.attn.qkv.bias">
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="Constant_350" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="350" name="Constant_349_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="351" name="Constant_348" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="352" name="Range_351" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="MVN_352" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="network.blocks.2.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="3923592" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.2.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="Multiply_360" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="network.blocks.2.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="3925128" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.2.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="/blocks/blocks.2/norm1/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/norm1/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="onnx::MatMul_1225" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1152" offset="3926664" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Convert_151124" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="onnx::MatMul_1225/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1152" offset="4369032" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="Convert_151127" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="onnx::MatMul_1225/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="onnx::MatMul_1225/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1152" offset="4370184" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="onnx::MatMul_1225/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="onnx::MatMul_1225/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="/blocks/blocks.2/attn/qkv/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/attn/qkv/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="/blocks/blocks.2/attn/qkv/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/attn/qkv/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="/blocks/blocks.2/attn/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.2/attn/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="/blocks/blocks.2/attn/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.2/attn/Constant_output_0" />
			</output>
		</layer>
		<layer id="370" name="Constant_364" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="371" name="/blocks/blocks.2/attn/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.2/attn/Gather_output_0" />
			</output>
		</layer>
		<layer id="372" name="Constant_455" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_404">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="/blocks/blocks.2/attn/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.2/attn/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="/blocks/blocks.2/attn/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.2/attn/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="/blocks/blocks.2/attn/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.2/attn/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="376" name="Constant_368" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="377" name="/blocks/blocks.2/attn/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.2/attn/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="378" name="Constant_457" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_406">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="/blocks/blocks.2/attn/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.2/attn/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="/blocks/blocks.2/attn/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766544" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.2/attn/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="/blocks/blocks.2/attn/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766552" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.2/attn/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="/blocks/blocks.2/attn/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766560" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.2/attn/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="/blocks/blocks.2/attn/Concat" type="Concat" version="opset1">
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
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/blocks/blocks.2/attn/Concat_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="/blocks/blocks.2/attn/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/attn/Reshape_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Constant_383" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="766568" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="/blocks/blocks.2/attn/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/attn/Transpose_output_0">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="Constant_386_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="388" name="/blocks/blocks.2/attn/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="766608" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.2/attn/Constant_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="/blocks/blocks.2/attn/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/blocks/blocks.2/attn/Split_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="/blocks/blocks.2/attn/Split_output_1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="5" precision="FP32" names="/blocks/blocks.2/attn/Split_output_2">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="/blocks/blocks.2/attn/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.2/attn/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="/blocks/blocks.2/attn/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/attn/Squeeze_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="/blocks/blocks.2/attn/Constant_11" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.2/attn/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="/blocks/blocks.2/attn/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.2/attn/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="/blocks/blocks.2/attn/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.2/attn/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="/blocks/blocks.2/attn/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766640" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.2/attn/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="Constant_397" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="ShapeOf_398" type="ShapeOf" version="opset3">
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
		<layer id="398" name="Broadcast_399" type="Broadcast" version="opset3">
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
		<layer id="399" name="Constant_403" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="/blocks/blocks.2/attn/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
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
				<port id="5" precision="I64" names="/blocks/blocks.2/attn/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="/blocks/blocks.2/attn/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.2/attn/Cast_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="/blocks/blocks.2/attn/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.2/attn/Sqrt_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="/blocks/blocks.2/attn/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/attn/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="/blocks/blocks.2/attn/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.2/attn/Cast_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="/blocks/blocks.2/attn/Sqrt_1" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.2/attn/Sqrt_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="/blocks/blocks.2/attn/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/attn/Mul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="/blocks/blocks.2/attn/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.2/attn/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="/blocks/blocks.2/attn/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/attn/Squeeze_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Constant_410" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766648" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="/blocks/blocks.2/attn/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/attn/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="/blocks/blocks.2/attn/Sqrt_2" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.2/attn/Sqrt_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="/blocks/blocks.2/attn/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/attn/Mul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="/blocks/blocks.2/attn/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/attn/MatMul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="/blocks/blocks.2/attn/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.2/attn/Softmax_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="/blocks/blocks.2/attn/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.2/attn/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="/blocks/blocks.2/attn/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/attn/Squeeze_2_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="/blocks/blocks.2/attn/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/attn/MatMul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="Constant_419" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766680" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="/blocks/blocks.2/attn/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/attn/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="Constant_491" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_445">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="/blocks/blocks.2/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.2/attn/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="Constant_493" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_447">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="/blocks/blocks.2/attn/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.2/attn/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="/blocks/blocks.2/attn/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766712" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.2/attn/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="/blocks/blocks.2/attn/Concat_1" type="Concat" version="opset1">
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
				<port id="3" precision="I64" names="/blocks/blocks.2/attn/Concat_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="/blocks/blocks.2/attn/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/attn/Reshape_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="onnx::MatMul_1230" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="4372488" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Convert_223118" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="onnx::MatMul_1230/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="4519944" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="Convert_223121" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="onnx::MatMul_1230/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="onnx::MatMul_1230/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="4520328" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="onnx::MatMul_1230/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="onnx::MatMul_1230/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="/blocks/blocks.2/attn/proj/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/attn/proj/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="/blocks/blocks.2/attn/proj/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/attn/proj/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="network.blocks.2.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="4521096" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.2.ls1.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="/blocks/blocks.2/ls1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/ls1/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="/blocks/blocks.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="network.blocks.2.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="4522632" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.2.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="network.blocks.2.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="4524168" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.2.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="Constant_439" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="443" name="Constant_438" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="444" name="Constant_437" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="445" name="Range_440" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="MVN_441" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="network.blocks.2.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="4530312" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.2.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="Multiply_449" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="network.blocks.2.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="4531848" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.2.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="/blocks/blocks.2/norm2/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/norm2/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="onnx::MatMul_1231" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="4533384" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="Convert_29288" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="onnx::MatMul_1231/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1536" offset="5123208" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Convert_29291" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="onnx::MatMul_1231/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="onnx::MatMul_1231/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1536" offset="5124744" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="onnx::MatMul_1231/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="onnx::MatMul_1231/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="/blocks/blocks.2/mlp/fc1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/mlp/fc1/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="/blocks/blocks.2/mlp/fc1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/mlp/fc1/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="/blocks/blocks.2/mlp/act/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522048" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.2/mlp/act/Constant_output_0" />
			</output>
		</layer>
		<layer id="462" name="/blocks/blocks.2/mlp/act/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/mlp/act/Div_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="/blocks/blocks.2/mlp/act/Erf" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.2/mlp/act/Erf_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="/blocks/blocks.2/mlp/act/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.2/mlp/act/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="465" name="/blocks/blocks.2/mlp/act/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/mlp/act/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="/blocks/blocks.2/mlp/act/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/mlp/act/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="/blocks/blocks.2/mlp/act/Constant_2" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522052" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.2/mlp/act/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="468" name="/blocks/blocks.2/mlp/act/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/mlp/act/Mul_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="onnx::MatMul_1232" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="5127816" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="Convert_34826" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="onnx::MatMul_1232/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="5717640" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Convert_34829" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="onnx::MatMul_1232/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="onnx::MatMul_1232/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="5718024" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="onnx::MatMul_1232/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="onnx::MatMul_1232/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="/blocks/blocks.2/mlp/fc2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/mlp/fc2/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="/blocks/blocks.2/mlp/fc2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/mlp/fc2/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="network.blocks.2.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="5718792" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.2.ls2.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="/blocks/blocks.2/ls2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/ls2/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="/blocks/blocks.2/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.2/Add_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="network.blocks.3.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="5720328" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.3.attn.proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="network.blocks.3.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1152" offset="5721864" size="4608" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.3.attn.qkv.bias">
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="Constant_474" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="485" name="Constant_473" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="486" name="Constant_472" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="487" name="Range_475" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="MVN_476" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="network.blocks.3.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="5726472" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.3.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="Multiply_484" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="network.blocks.3.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="5728008" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.3.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="/blocks/blocks.3/norm1/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/norm1/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="onnx::MatMul_1233" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1152" offset="5729544" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="Convert_156662" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="onnx::MatMul_1233/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1152" offset="6171912" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="Convert_156665" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="onnx::MatMul_1233/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="onnx::MatMul_1233/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1152" offset="6173064" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="onnx::MatMul_1233/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="onnx::MatMul_1233/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="/blocks/blocks.3/attn/qkv/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/attn/qkv/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="/blocks/blocks.3/attn/qkv/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/attn/qkv/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="/blocks/blocks.3/attn/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.3/attn/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="/blocks/blocks.3/attn/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.3/attn/Constant_output_0" />
			</output>
		</layer>
		<layer id="505" name="Constant_488" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="506" name="/blocks/blocks.3/attn/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.3/attn/Gather_output_0" />
			</output>
		</layer>
		<layer id="507" name="Constant_526" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_485">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="/blocks/blocks.3/attn/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.3/attn/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="/blocks/blocks.3/attn/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.3/attn/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="/blocks/blocks.3/attn/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.3/attn/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="511" name="Constant_492" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="512" name="/blocks/blocks.3/attn/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.3/attn/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="513" name="Constant_528" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_487">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="/blocks/blocks.3/attn/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.3/attn/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="/blocks/blocks.3/attn/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766544" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.3/attn/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="/blocks/blocks.3/attn/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766552" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.3/attn/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="/blocks/blocks.3/attn/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766560" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.3/attn/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="/blocks/blocks.3/attn/Concat" type="Concat" version="opset1">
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
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/blocks/blocks.3/attn/Concat_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="/blocks/blocks.3/attn/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/attn/Reshape_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="Constant_507" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="766568" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="/blocks/blocks.3/attn/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/attn/Transpose_output_0">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="Constant_510" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="523" name="/blocks/blocks.3/attn/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="766608" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.3/attn/Constant_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="/blocks/blocks.3/attn/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/blocks/blocks.3/attn/Split_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="/blocks/blocks.3/attn/Split_output_1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="5" precision="FP32" names="/blocks/blocks.3/attn/Split_output_2">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="/blocks/blocks.3/attn/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.3/attn/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="/blocks/blocks.3/attn/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/attn/Squeeze_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="/blocks/blocks.3/attn/Constant_11" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.3/attn/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="/blocks/blocks.3/attn/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.3/attn/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="/blocks/blocks.3/attn/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.3/attn/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="/blocks/blocks.3/attn/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766640" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.3/attn/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="Constant_521" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="ShapeOf_522" type="ShapeOf" version="opset3">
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
		<layer id="533" name="Broadcast_523" type="Broadcast" version="opset3">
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
		<layer id="534" name="Constant_527" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="/blocks/blocks.3/attn/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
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
				<port id="5" precision="I64" names="/blocks/blocks.3/attn/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="/blocks/blocks.3/attn/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.3/attn/Cast_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="/blocks/blocks.3/attn/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.3/attn/Sqrt_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="/blocks/blocks.3/attn/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/attn/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="/blocks/blocks.3/attn/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.3/attn/Cast_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="/blocks/blocks.3/attn/Sqrt_1" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.3/attn/Sqrt_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="/blocks/blocks.3/attn/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/attn/Mul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="/blocks/blocks.3/attn/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.3/attn/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="/blocks/blocks.3/attn/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/attn/Squeeze_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="Constant_534" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766648" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="/blocks/blocks.3/attn/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/attn/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="/blocks/blocks.3/attn/Sqrt_2" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.3/attn/Sqrt_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="/blocks/blocks.3/attn/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/attn/Mul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="/blocks/blocks.3/attn/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/attn/MatMul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="/blocks/blocks.3/attn/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.3/attn/Softmax_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="/blocks/blocks.3/attn/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.3/attn/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="/blocks/blocks.3/attn/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/attn/Squeeze_2_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="/blocks/blocks.3/attn/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/attn/MatMul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="Constant_543" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766680" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="/blocks/blocks.3/attn/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/attn/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="Constant_562" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_526">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="/blocks/blocks.3/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.3/attn/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="Constant_564" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_528">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="/blocks/blocks.3/attn/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.3/attn/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="/blocks/blocks.3/attn/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766712" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.3/attn/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="/blocks/blocks.3/attn/Concat_1" type="Concat" version="opset1">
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
				<port id="3" precision="I64" names="/blocks/blocks.3/attn/Concat_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="/blocks/blocks.3/attn/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/attn/Reshape_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="onnx::MatMul_1238" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="6175368" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="Convert_228656" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="onnx::MatMul_1238/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="6322824" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="Convert_228659" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="onnx::MatMul_1238/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="onnx::MatMul_1238/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="6323208" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="onnx::MatMul_1238/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="onnx::MatMul_1238/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="/blocks/blocks.3/attn/proj/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/attn/proj/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="/blocks/blocks.3/attn/proj/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/attn/proj/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="network.blocks.3.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="6323976" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.3.ls1.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="/blocks/blocks.3/ls1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/ls1/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="/blocks/blocks.3/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="network.blocks.3.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="6325512" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.3.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="network.blocks.3.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="6327048" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.3.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="Constant_563" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="578" name="Constant_562_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="579" name="Constant_561" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="580" name="Range_564" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="MVN_565" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="network.blocks.3.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="6333192" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.3.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="Multiply_573" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="network.blocks.3.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="6334728" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.3.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="/blocks/blocks.3/norm2/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/norm2/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="onnx::MatMul_1239" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="6336264" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="Convert_40364" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="onnx::MatMul_1239/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1536" offset="6926088" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="Convert_40367" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="onnx::MatMul_1239/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="onnx::MatMul_1239/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1536" offset="6927624" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="onnx::MatMul_1239/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="onnx::MatMul_1239/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="/blocks/blocks.3/mlp/fc1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/mlp/fc1/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="/blocks/blocks.3/mlp/fc1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/mlp/fc1/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="/blocks/blocks.3/mlp/act/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522048" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.3/mlp/act/Constant_output_0" />
			</output>
		</layer>
		<layer id="597" name="/blocks/blocks.3/mlp/act/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/mlp/act/Div_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="/blocks/blocks.3/mlp/act/Erf" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.3/mlp/act/Erf_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="/blocks/blocks.3/mlp/act/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.3/mlp/act/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="600" name="/blocks/blocks.3/mlp/act/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/mlp/act/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="/blocks/blocks.3/mlp/act/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/mlp/act/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="/blocks/blocks.3/mlp/act/Constant_2" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522052" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.3/mlp/act/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="603" name="/blocks/blocks.3/mlp/act/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/mlp/act/Mul_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="onnx::MatMul_1240" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="6930696" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="Convert_45902" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="onnx::MatMul_1240/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="7520520" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="Convert_45905" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="onnx::MatMul_1240/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="onnx::MatMul_1240/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="7520904" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="onnx::MatMul_1240/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="onnx::MatMul_1240/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="/blocks/blocks.3/mlp/fc2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/mlp/fc2/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="/blocks/blocks.3/mlp/fc2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/mlp/fc2/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="network.blocks.3.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="7521672" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.3.ls2.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="/blocks/blocks.3/ls2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/ls2/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="/blocks/blocks.3/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.3/Add_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="network.blocks.4.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="7523208" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.4.attn.proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="network.blocks.4.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1152" offset="7524744" size="4608" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.4.attn.qkv.bias">
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="Constant_598" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="620" name="Constant_597" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="621" name="Constant_596" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="622" name="Range_599" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="MVN_600" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="network.blocks.4.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="7529352" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.4.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Multiply_608" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="network.blocks.4.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="7530888" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.4.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="/blocks/blocks.4/norm1/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/norm1/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="onnx::MatMul_1241" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1152" offset="7532424" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="Convert_162200" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="onnx::MatMul_1241/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1152" offset="7974792" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="Convert_162203" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="onnx::MatMul_1241/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="onnx::MatMul_1241/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1152" offset="7975944" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="onnx::MatMul_1241/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="onnx::MatMul_1241/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="/blocks/blocks.4/attn/qkv/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/attn/qkv/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="/blocks/blocks.4/attn/qkv/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/attn/qkv/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="/blocks/blocks.4/attn/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.4/attn/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="/blocks/blocks.4/attn/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.4/attn/Constant_output_0" />
			</output>
		</layer>
		<layer id="640" name="Constant_612" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="641" name="/blocks/blocks.4/attn/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.4/attn/Gather_output_0" />
			</output>
		</layer>
		<layer id="642" name="Constant_597_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_566">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="/blocks/blocks.4/attn/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.4/attn/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="/blocks/blocks.4/attn/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.4/attn/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="/blocks/blocks.4/attn/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.4/attn/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="646" name="Constant_616" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="647" name="/blocks/blocks.4/attn/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.4/attn/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="648" name="Constant_599" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_568">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="/blocks/blocks.4/attn/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.4/attn/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="/blocks/blocks.4/attn/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766544" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.4/attn/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="/blocks/blocks.4/attn/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766552" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.4/attn/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="/blocks/blocks.4/attn/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766560" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.4/attn/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="/blocks/blocks.4/attn/Concat" type="Concat" version="opset1">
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
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/blocks/blocks.4/attn/Concat_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="/blocks/blocks.4/attn/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/attn/Reshape_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="Constant_631" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="766568" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="/blocks/blocks.4/attn/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/attn/Transpose_output_0">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="Constant_634" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="658" name="/blocks/blocks.4/attn/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="766608" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.4/attn/Constant_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="/blocks/blocks.4/attn/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/blocks/blocks.4/attn/Split_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="/blocks/blocks.4/attn/Split_output_1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="5" precision="FP32" names="/blocks/blocks.4/attn/Split_output_2">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="/blocks/blocks.4/attn/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.4/attn/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="/blocks/blocks.4/attn/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/attn/Squeeze_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="/blocks/blocks.4/attn/Constant_11" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.4/attn/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="/blocks/blocks.4/attn/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.4/attn/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="/blocks/blocks.4/attn/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.4/attn/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="/blocks/blocks.4/attn/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766640" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.4/attn/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="Constant_645" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="ShapeOf_646" type="ShapeOf" version="opset3">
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
		<layer id="668" name="Broadcast_647" type="Broadcast" version="opset3">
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
		<layer id="669" name="Constant_651" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="/blocks/blocks.4/attn/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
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
				<port id="5" precision="I64" names="/blocks/blocks.4/attn/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="/blocks/blocks.4/attn/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.4/attn/Cast_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="/blocks/blocks.4/attn/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.4/attn/Sqrt_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="/blocks/blocks.4/attn/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/attn/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="/blocks/blocks.4/attn/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.4/attn/Cast_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="/blocks/blocks.4/attn/Sqrt_1" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.4/attn/Sqrt_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="/blocks/blocks.4/attn/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/attn/Mul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="/blocks/blocks.4/attn/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.4/attn/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="/blocks/blocks.4/attn/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/attn/Squeeze_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="Constant_658" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766648" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="/blocks/blocks.4/attn/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/attn/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="/blocks/blocks.4/attn/Sqrt_2" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.4/attn/Sqrt_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="/blocks/blocks.4/attn/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/attn/Mul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="/blocks/blocks.4/attn/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/attn/MatMul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="/blocks/blocks.4/attn/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.4/attn/Softmax_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="/blocks/blocks.4/attn/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.4/attn/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="/blocks/blocks.4/attn/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/attn/Squeeze_2_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="/blocks/blocks.4/attn/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/attn/MatMul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="Constant_667" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766680" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="/blocks/blocks.4/attn/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/attn/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="Constant_633" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_607">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="/blocks/blocks.4/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.4/attn/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="Constant_635" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_609">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="/blocks/blocks.4/attn/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.4/attn/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="/blocks/blocks.4/attn/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766712" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.4/attn/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="/blocks/blocks.4/attn/Concat_1" type="Concat" version="opset1">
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
				<port id="3" precision="I64" names="/blocks/blocks.4/attn/Concat_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="/blocks/blocks.4/attn/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/attn/Reshape_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="onnx::MatMul_1246" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="7978248" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="Convert_234194" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="onnx::MatMul_1246/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="8125704" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="Convert_234197" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="onnx::MatMul_1246/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="onnx::MatMul_1246/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="8126088" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="onnx::MatMul_1246/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="onnx::MatMul_1246/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="/blocks/blocks.4/attn/proj/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/attn/proj/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="/blocks/blocks.4/attn/proj/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/attn/proj/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="network.blocks.4.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="8126856" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.4.ls1.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="/blocks/blocks.4/ls1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/ls1/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="/blocks/blocks.4/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="network.blocks.4.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="8128392" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.4.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="network.blocks.4.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="8129928" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.4.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="Constant_687" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="713" name="Constant_686" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="714" name="Constant_685" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="715" name="Range_688" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="MVN_689" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="network.blocks.4.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="8136072" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.4.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="Multiply_697" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="network.blocks.4.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="8137608" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.4.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="/blocks/blocks.4/norm2/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/norm2/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="onnx::MatMul_1247" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="8139144" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="Convert_51440" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="onnx::MatMul_1247/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1536" offset="8728968" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="Convert_51443" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="onnx::MatMul_1247/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="onnx::MatMul_1247/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1536" offset="8730504" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="onnx::MatMul_1247/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="onnx::MatMul_1247/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="/blocks/blocks.4/mlp/fc1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/mlp/fc1/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="/blocks/blocks.4/mlp/fc1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/mlp/fc1/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="/blocks/blocks.4/mlp/act/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522048" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.4/mlp/act/Constant_output_0" />
			</output>
		</layer>
		<layer id="732" name="/blocks/blocks.4/mlp/act/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/mlp/act/Div_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="/blocks/blocks.4/mlp/act/Erf" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.4/mlp/act/Erf_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="/blocks/blocks.4/mlp/act/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.4/mlp/act/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="735" name="/blocks/blocks.4/mlp/act/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/mlp/act/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="/blocks/blocks.4/mlp/act/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/mlp/act/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="/blocks/blocks.4/mlp/act/Constant_2" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522052" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.4/mlp/act/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="738" name="/blocks/blocks.4/mlp/act/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/mlp/act/Mul_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="onnx::MatMul_1248" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="8733576" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="Convert_56978" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="onnx::MatMul_1248/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="9323400" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="Convert_56981" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="onnx::MatMul_1248/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="onnx::MatMul_1248/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="9323784" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="onnx::MatMul_1248/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="onnx::MatMul_1248/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="/blocks/blocks.4/mlp/fc2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/mlp/fc2/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="/blocks/blocks.4/mlp/fc2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/mlp/fc2/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="network.blocks.4.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9324552" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.4.ls2.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="/blocks/blocks.4/ls2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/ls2/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="/blocks/blocks.4/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.4/Add_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="network.blocks.5.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9326088" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.5.attn.proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="network.blocks.5.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1152" offset="9327624" size="4608" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.5.attn.qkv.bias">
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="Constant_722" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="755" name="Constant_721" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="756" name="Constant_720" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="757" name="Range_723" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="MVN_724" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="network.blocks.5.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9332232" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.5.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="Multiply_732" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="network.blocks.5.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9333768" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.5.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="/blocks/blocks.5/norm1/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/norm1/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="onnx::MatMul_1249" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1152" offset="9335304" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="Convert_167738" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="onnx::MatMul_1249/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1152" offset="9777672" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="Convert_167741" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="onnx::MatMul_1249/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="onnx::MatMul_1249/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1152" offset="9778824" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="onnx::MatMul_1249/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="onnx::MatMul_1249/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="/blocks/blocks.5/attn/qkv/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/attn/qkv/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="/blocks/blocks.5/attn/qkv/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/attn/qkv/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="/blocks/blocks.5/attn/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.5/attn/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="/blocks/blocks.5/attn/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.5/attn/Constant_output_0" />
			</output>
		</layer>
		<layer id="775" name="Constant_736" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="776" name="/blocks/blocks.5/attn/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.5/attn/Gather_output_0" />
			</output>
		</layer>
		<layer id="777" name="Constant_668" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_647">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="/blocks/blocks.5/attn/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.5/attn/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="/blocks/blocks.5/attn/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.5/attn/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="/blocks/blocks.5/attn/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.5/attn/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="781" name="Constant_740" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="782" name="/blocks/blocks.5/attn/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.5/attn/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="783" name="Constant_670" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_649">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="/blocks/blocks.5/attn/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.5/attn/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="/blocks/blocks.5/attn/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766544" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.5/attn/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="/blocks/blocks.5/attn/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766552" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.5/attn/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="/blocks/blocks.5/attn/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766560" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.5/attn/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="/blocks/blocks.5/attn/Concat" type="Concat" version="opset1">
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
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/blocks/blocks.5/attn/Concat_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="/blocks/blocks.5/attn/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/attn/Reshape_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="Constant_755" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="766568" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="/blocks/blocks.5/attn/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/attn/Transpose_output_0">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="Constant_758" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="793" name="/blocks/blocks.5/attn/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="766608" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.5/attn/Constant_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="/blocks/blocks.5/attn/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/blocks/blocks.5/attn/Split_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="/blocks/blocks.5/attn/Split_output_1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="5" precision="FP32" names="/blocks/blocks.5/attn/Split_output_2">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="/blocks/blocks.5/attn/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.5/attn/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="/blocks/blocks.5/attn/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/attn/Squeeze_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="/blocks/blocks.5/attn/Constant_11" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.5/attn/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="/blocks/blocks.5/attn/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.5/attn/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="/blocks/blocks.5/attn/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.5/attn/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="/blocks/blocks.5/attn/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766640" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.5/attn/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="Constant_769" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="ShapeOf_770" type="ShapeOf" version="opset3">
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
		<layer id="803" name="Broadcast_771" type="Broadcast" version="opset3">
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
		<layer id="804" name="Constant_775" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="/blocks/blocks.5/attn/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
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
				<port id="5" precision="I64" names="/blocks/blocks.5/attn/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="/blocks/blocks.5/attn/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.5/attn/Cast_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="/blocks/blocks.5/attn/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.5/attn/Sqrt_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="/blocks/blocks.5/attn/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/attn/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="/blocks/blocks.5/attn/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.5/attn/Cast_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="/blocks/blocks.5/attn/Sqrt_1" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.5/attn/Sqrt_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="/blocks/blocks.5/attn/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/attn/Mul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="/blocks/blocks.5/attn/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.5/attn/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="/blocks/blocks.5/attn/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/attn/Squeeze_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="Constant_782" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766648" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="/blocks/blocks.5/attn/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/attn/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="/blocks/blocks.5/attn/Sqrt_2" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.5/attn/Sqrt_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="/blocks/blocks.5/attn/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/attn/Mul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="/blocks/blocks.5/attn/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/attn/MatMul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="/blocks/blocks.5/attn/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.5/attn/Softmax_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="/blocks/blocks.5/attn/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.5/attn/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="/blocks/blocks.5/attn/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/attn/Squeeze_2_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="/blocks/blocks.5/attn/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/attn/MatMul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="Constant_791" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766680" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="/blocks/blocks.5/attn/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/attn/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="Constant_704" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_688">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="/blocks/blocks.5/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.5/attn/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="Constant_706" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_690">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="/blocks/blocks.5/attn/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.5/attn/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="/blocks/blocks.5/attn/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766712" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.5/attn/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="/blocks/blocks.5/attn/Concat_1" type="Concat" version="opset1">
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
				<port id="3" precision="I64" names="/blocks/blocks.5/attn/Concat_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="/blocks/blocks.5/attn/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/attn/Reshape_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="onnx::MatMul_1254" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="9781128" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="Convert_239732" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="onnx::MatMul_1254/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="9928584" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="Convert_239735" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="onnx::MatMul_1254/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="onnx::MatMul_1254/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="9928968" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="onnx::MatMul_1254/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="onnx::MatMul_1254/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="/blocks/blocks.5/attn/proj/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/attn/proj/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="/blocks/blocks.5/attn/proj/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/attn/proj/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="network.blocks.5.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9929736" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.5.ls1.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="/blocks/blocks.5/ls1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/ls1/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="/blocks/blocks.5/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="network.blocks.5.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9931272" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.5.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="network.blocks.5.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="9932808" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.5.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="Constant_811" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="848" name="Constant_810" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="849" name="Constant_809" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="850" name="Range_812" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="MVN_813" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="network.blocks.5.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9938952" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.5.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="853" name="Multiply_821" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="network.blocks.5.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="9940488" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.5.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="/blocks/blocks.5/norm2/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/norm2/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="onnx::MatMul_1255" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="9942024" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="Convert_62516" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="onnx::MatMul_1255/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1536" offset="10531848" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="Convert_62519" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="onnx::MatMul_1255/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="onnx::MatMul_1255/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1536" offset="10533384" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="onnx::MatMul_1255/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="onnx::MatMul_1255/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="/blocks/blocks.5/mlp/fc1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/mlp/fc1/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="/blocks/blocks.5/mlp/fc1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/mlp/fc1/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="/blocks/blocks.5/mlp/act/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522048" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.5/mlp/act/Constant_output_0" />
			</output>
		</layer>
		<layer id="867" name="/blocks/blocks.5/mlp/act/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/mlp/act/Div_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="/blocks/blocks.5/mlp/act/Erf" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.5/mlp/act/Erf_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="/blocks/blocks.5/mlp/act/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.5/mlp/act/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="870" name="/blocks/blocks.5/mlp/act/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/mlp/act/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="/blocks/blocks.5/mlp/act/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/mlp/act/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="/blocks/blocks.5/mlp/act/Constant_2" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522052" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.5/mlp/act/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="873" name="/blocks/blocks.5/mlp/act/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/mlp/act/Mul_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="onnx::MatMul_1256" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="10536456" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="Convert_68054" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="onnx::MatMul_1256/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="11126280" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="Convert_68057" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="onnx::MatMul_1256/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="onnx::MatMul_1256/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="11126664" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="onnx::MatMul_1256/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="onnx::MatMul_1256/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="/blocks/blocks.5/mlp/fc2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/mlp/fc2/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="/blocks/blocks.5/mlp/fc2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/mlp/fc2/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="network.blocks.5.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11127432" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.5.ls2.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="/blocks/blocks.5/ls2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/ls2/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="/blocks/blocks.5/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.5/Add_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="network.blocks.6.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11128968" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.6.attn.proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="network.blocks.6.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1152" offset="11130504" size="4608" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.6.attn.qkv.bias">
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="Constant_846" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="890" name="Constant_845" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="891" name="Constant_844" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="892" name="Range_847" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="MVN_848" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="network.blocks.6.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11135112" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.6.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="Multiply_856" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="network.blocks.6.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11136648" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.6.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="/blocks/blocks.6/norm1/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/norm1/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="onnx::MatMul_1257" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1152" offset="11138184" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="Convert_173276" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="onnx::MatMul_1257/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1152" offset="11580552" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="Convert_173279" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="onnx::MatMul_1257/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="onnx::MatMul_1257/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1152" offset="11581704" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="onnx::MatMul_1257/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="onnx::MatMul_1257/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="/blocks/blocks.6/attn/qkv/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/attn/qkv/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="/blocks/blocks.6/attn/qkv/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/attn/qkv/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="/blocks/blocks.6/attn/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.6/attn/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="/blocks/blocks.6/attn/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.6/attn/Constant_output_0" />
			</output>
		</layer>
		<layer id="910" name="Constant_860" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="911" name="/blocks/blocks.6/attn/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.6/attn/Gather_output_0" />
			</output>
		</layer>
		<layer id="912" name="Constant_739" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_728">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="/blocks/blocks.6/attn/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.6/attn/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="/blocks/blocks.6/attn/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.6/attn/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="/blocks/blocks.6/attn/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.6/attn/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="916" name="Constant_864" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="917" name="/blocks/blocks.6/attn/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.6/attn/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="918" name="Constant_741" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_730">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="/blocks/blocks.6/attn/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.6/attn/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="/blocks/blocks.6/attn/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766544" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.6/attn/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="/blocks/blocks.6/attn/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766552" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.6/attn/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="/blocks/blocks.6/attn/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766560" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.6/attn/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="/blocks/blocks.6/attn/Concat" type="Concat" version="opset1">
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
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/blocks/blocks.6/attn/Concat_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="/blocks/blocks.6/attn/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/attn/Reshape_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="Constant_879" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="766568" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="/blocks/blocks.6/attn/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/attn/Transpose_output_0">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="Constant_882" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="928" name="/blocks/blocks.6/attn/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="766608" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.6/attn/Constant_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="/blocks/blocks.6/attn/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/blocks/blocks.6/attn/Split_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="/blocks/blocks.6/attn/Split_output_1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="5" precision="FP32" names="/blocks/blocks.6/attn/Split_output_2">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="/blocks/blocks.6/attn/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.6/attn/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="/blocks/blocks.6/attn/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/attn/Squeeze_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="/blocks/blocks.6/attn/Constant_11" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.6/attn/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="/blocks/blocks.6/attn/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.6/attn/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="/blocks/blocks.6/attn/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.6/attn/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="/blocks/blocks.6/attn/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766640" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.6/attn/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="Constant_893" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="ShapeOf_894" type="ShapeOf" version="opset3">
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
		<layer id="938" name="Broadcast_895" type="Broadcast" version="opset3">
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
		<layer id="939" name="Constant_899" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="/blocks/blocks.6/attn/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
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
				<port id="5" precision="I64" names="/blocks/blocks.6/attn/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="/blocks/blocks.6/attn/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.6/attn/Cast_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="/blocks/blocks.6/attn/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.6/attn/Sqrt_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="/blocks/blocks.6/attn/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/attn/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="/blocks/blocks.6/attn/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.6/attn/Cast_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="/blocks/blocks.6/attn/Sqrt_1" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.6/attn/Sqrt_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="/blocks/blocks.6/attn/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/attn/Mul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="/blocks/blocks.6/attn/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.6/attn/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="/blocks/blocks.6/attn/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/attn/Squeeze_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="Constant_906" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766648" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="/blocks/blocks.6/attn/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/attn/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="/blocks/blocks.6/attn/Sqrt_2" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.6/attn/Sqrt_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="/blocks/blocks.6/attn/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/attn/Mul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="/blocks/blocks.6/attn/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/attn/MatMul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="/blocks/blocks.6/attn/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.6/attn/Softmax_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="/blocks/blocks.6/attn/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.6/attn/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="/blocks/blocks.6/attn/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/attn/Squeeze_2_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="/blocks/blocks.6/attn/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/attn/MatMul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="Constant_915" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766680" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="/blocks/blocks.6/attn/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/attn/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="Constant_775_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_769">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="/blocks/blocks.6/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.6/attn/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="Constant_777" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_771">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="/blocks/blocks.6/attn/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.6/attn/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="/blocks/blocks.6/attn/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766712" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.6/attn/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="/blocks/blocks.6/attn/Concat_1" type="Concat" version="opset1">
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
				<port id="3" precision="I64" names="/blocks/blocks.6/attn/Concat_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="/blocks/blocks.6/attn/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/attn/Reshape_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="onnx::MatMul_1262" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="11584008" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="Convert_245270" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="onnx::MatMul_1262/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="11731464" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="Convert_245273" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="onnx::MatMul_1262/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="onnx::MatMul_1262/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="11731848" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="onnx::MatMul_1262/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="onnx::MatMul_1262/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="/blocks/blocks.6/attn/proj/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/attn/proj/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="/blocks/blocks.6/attn/proj/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/attn/proj/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="network.blocks.6.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11732616" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.6.ls1.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="/blocks/blocks.6/ls1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/ls1/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="/blocks/blocks.6/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="network.blocks.6.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11734152" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.6.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="network.blocks.6.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="11735688" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.6.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="Constant_935" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="983" name="Constant_934" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="984" name="Constant_933" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="985" name="Range_936" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="MVN_937" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="network.blocks.6.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11741832" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.6.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="Multiply_945" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="network.blocks.6.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="11743368" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.6.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="/blocks/blocks.6/norm2/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/norm2/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="onnx::MatMul_1263" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="11744904" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="Convert_73592" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="onnx::MatMul_1263/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1536" offset="12334728" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="Convert_73595" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="onnx::MatMul_1263/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="onnx::MatMul_1263/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1536" offset="12336264" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="onnx::MatMul_1263/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="onnx::MatMul_1263/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="/blocks/blocks.6/mlp/fc1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/mlp/fc1/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="/blocks/blocks.6/mlp/fc1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/mlp/fc1/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="/blocks/blocks.6/mlp/act/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522048" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.6/mlp/act/Constant_output_0" />
			</output>
		</layer>
		<layer id="1002" name="/blocks/blocks.6/mlp/act/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/mlp/act/Div_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="/blocks/blocks.6/mlp/act/Erf" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.6/mlp/act/Erf_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="/blocks/blocks.6/mlp/act/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.6/mlp/act/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1005" name="/blocks/blocks.6/mlp/act/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/mlp/act/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="/blocks/blocks.6/mlp/act/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/mlp/act/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1007" name="/blocks/blocks.6/mlp/act/Constant_2" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522052" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.6/mlp/act/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="1008" name="/blocks/blocks.6/mlp/act/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/mlp/act/Mul_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1009" name="onnx::MatMul_1264" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="12339336" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="Convert_79130" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="onnx::MatMul_1264/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="12929160" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1012" name="Convert_79133" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1013" name="onnx::MatMul_1264/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="onnx::MatMul_1264/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="12929544" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="onnx::MatMul_1264/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="onnx::MatMul_1264/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="/blocks/blocks.6/mlp/fc2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/mlp/fc2/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="/blocks/blocks.6/mlp/fc2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/mlp/fc2/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="network.blocks.6.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="12930312" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.6.ls2.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="/blocks/blocks.6/ls2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/ls2/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="/blocks/blocks.6/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.6/Add_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="network.blocks.7.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="12931848" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.7.attn.proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="network.blocks.7.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1152" offset="12933384" size="4608" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.7.attn.qkv.bias">
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="Constant_970" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1025" name="Constant_969" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1026" name="Constant_968" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1027" name="Range_971" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="MVN_972" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="network.blocks.7.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="12937992" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.7.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="Multiply_980" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="network.blocks.7.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="12939528" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.7.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="/blocks/blocks.7/norm1/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/norm1/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="onnx::MatMul_1265" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1152" offset="12941064" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="Convert_178814" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="onnx::MatMul_1265/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1152" offset="13383432" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="Convert_178817" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1037" name="onnx::MatMul_1265/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="onnx::MatMul_1265/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1152" offset="13384584" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="onnx::MatMul_1265/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="onnx::MatMul_1265/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="/blocks/blocks.7/attn/qkv/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/attn/qkv/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="/blocks/blocks.7/attn/qkv/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/attn/qkv/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="/blocks/blocks.7/attn/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.7/attn/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="/blocks/blocks.7/attn/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.7/attn/Constant_output_0" />
			</output>
		</layer>
		<layer id="1045" name="Constant_984" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1046" name="/blocks/blocks.7/attn/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.7/attn/Gather_output_0" />
			</output>
		</layer>
		<layer id="1047" name="Constant_810_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_809">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="/blocks/blocks.7/attn/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.7/attn/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="/blocks/blocks.7/attn/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.7/attn/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="/blocks/blocks.7/attn/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.7/attn/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1051" name="Constant_988" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1052" name="/blocks/blocks.7/attn/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.7/attn/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="1053" name="Constant_812" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_811">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="/blocks/blocks.7/attn/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.7/attn/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="/blocks/blocks.7/attn/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766544" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.7/attn/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1056" name="/blocks/blocks.7/attn/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766552" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.7/attn/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1057" name="/blocks/blocks.7/attn/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766560" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.7/attn/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1058" name="/blocks/blocks.7/attn/Concat" type="Concat" version="opset1">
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
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/blocks/blocks.7/attn/Concat_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="/blocks/blocks.7/attn/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/attn/Reshape_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1060" name="Constant_1003" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="766568" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1061" name="/blocks/blocks.7/attn/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/attn/Transpose_output_0">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1062" name="Constant_1006" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1063" name="/blocks/blocks.7/attn/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="766608" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.7/attn/Constant_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="/blocks/blocks.7/attn/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/blocks/blocks.7/attn/Split_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="/blocks/blocks.7/attn/Split_output_1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="5" precision="FP32" names="/blocks/blocks.7/attn/Split_output_2">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="/blocks/blocks.7/attn/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.7/attn/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="/blocks/blocks.7/attn/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/attn/Squeeze_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="/blocks/blocks.7/attn/Constant_11" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.7/attn/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1068" name="/blocks/blocks.7/attn/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.7/attn/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="/blocks/blocks.7/attn/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.7/attn/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="/blocks/blocks.7/attn/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766640" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.7/attn/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="Constant_1017" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1072" name="ShapeOf_1018" type="ShapeOf" version="opset3">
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
		<layer id="1073" name="Broadcast_1019" type="Broadcast" version="opset3">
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
		<layer id="1074" name="Constant_1023" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="/blocks/blocks.7/attn/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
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
				<port id="5" precision="I64" names="/blocks/blocks.7/attn/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="/blocks/blocks.7/attn/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.7/attn/Cast_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="/blocks/blocks.7/attn/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.7/attn/Sqrt_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="/blocks/blocks.7/attn/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/attn/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="/blocks/blocks.7/attn/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.7/attn/Cast_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1080" name="/blocks/blocks.7/attn/Sqrt_1" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.7/attn/Sqrt_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="/blocks/blocks.7/attn/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/attn/Mul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="/blocks/blocks.7/attn/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.7/attn/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1083" name="/blocks/blocks.7/attn/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/attn/Squeeze_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1084" name="Constant_1030" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766648" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1085" name="/blocks/blocks.7/attn/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/attn/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1086" name="/blocks/blocks.7/attn/Sqrt_2" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.7/attn/Sqrt_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1087" name="/blocks/blocks.7/attn/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/attn/Mul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="/blocks/blocks.7/attn/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/attn/MatMul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1089" name="/blocks/blocks.7/attn/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.7/attn/Softmax_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="/blocks/blocks.7/attn/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.7/attn/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="/blocks/blocks.7/attn/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/attn/Squeeze_2_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="/blocks/blocks.7/attn/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/attn/MatMul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="Constant_1039" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766680" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="/blocks/blocks.7/attn/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/attn/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="Constant_846_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_850">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="/blocks/blocks.7/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.7/attn/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="Constant_848" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_852">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1098" name="/blocks/blocks.7/attn/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.7/attn/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="/blocks/blocks.7/attn/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766712" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.7/attn/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="/blocks/blocks.7/attn/Concat_1" type="Concat" version="opset1">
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
				<port id="3" precision="I64" names="/blocks/blocks.7/attn/Concat_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="/blocks/blocks.7/attn/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/attn/Reshape_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="onnx::MatMul_1270" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="13386888" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="Convert_250808" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="onnx::MatMul_1270/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="13534344" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="Convert_250811" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="onnx::MatMul_1270/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="onnx::MatMul_1270/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="13534728" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="onnx::MatMul_1270/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="onnx::MatMul_1270/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1110" name="/blocks/blocks.7/attn/proj/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/attn/proj/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="/blocks/blocks.7/attn/proj/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/attn/proj/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="network.blocks.7.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="13535496" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.7.ls1.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1113" name="/blocks/blocks.7/ls1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/ls1/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="/blocks/blocks.7/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="network.blocks.7.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="13537032" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.7.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="network.blocks.7.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="13538568" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.7.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="Constant_1059" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1118" name="Constant_1058" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1119" name="Constant_1057" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1120" name="Range_1060" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="MVN_1061" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="network.blocks.7.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="13544712" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.7.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="Multiply_1069" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1124" name="network.blocks.7.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="13546248" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.7.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1125" name="/blocks/blocks.7/norm2/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/norm2/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="onnx::MatMul_1271" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="13547784" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1127" name="Convert_84668" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="onnx::MatMul_1271/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1536" offset="14137608" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="Convert_84671" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1130" name="onnx::MatMul_1271/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="onnx::MatMul_1271/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1536" offset="14139144" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="onnx::MatMul_1271/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1133" name="onnx::MatMul_1271/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="/blocks/blocks.7/mlp/fc1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/mlp/fc1/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="/blocks/blocks.7/mlp/fc1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/mlp/fc1/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1136" name="/blocks/blocks.7/mlp/act/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522048" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.7/mlp/act/Constant_output_0" />
			</output>
		</layer>
		<layer id="1137" name="/blocks/blocks.7/mlp/act/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/mlp/act/Div_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1138" name="/blocks/blocks.7/mlp/act/Erf" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.7/mlp/act/Erf_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="/blocks/blocks.7/mlp/act/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.7/mlp/act/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1140" name="/blocks/blocks.7/mlp/act/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/mlp/act/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1141" name="/blocks/blocks.7/mlp/act/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/mlp/act/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1142" name="/blocks/blocks.7/mlp/act/Constant_2" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522052" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.7/mlp/act/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="1143" name="/blocks/blocks.7/mlp/act/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/mlp/act/Mul_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1144" name="onnx::MatMul_1272" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="14142216" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="Convert_90206" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="onnx::MatMul_1272/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="14732040" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1147" name="Convert_90209" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1148" name="onnx::MatMul_1272/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1149" name="onnx::MatMul_1272/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="14732424" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1150" name="onnx::MatMul_1272/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1151" name="onnx::MatMul_1272/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1152" name="/blocks/blocks.7/mlp/fc2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/mlp/fc2/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1153" name="/blocks/blocks.7/mlp/fc2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/mlp/fc2/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1154" name="network.blocks.7.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="14733192" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.7.ls2.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1155" name="/blocks/blocks.7/ls2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/ls2/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1156" name="/blocks/blocks.7/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.7/Add_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1157" name="network.blocks.8.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="14734728" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.8.attn.proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1158" name="network.blocks.8.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1152" offset="14736264" size="4608" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.8.attn.qkv.bias">
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1159" name="Constant_1094" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1160" name="Constant_1093" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1161" name="Constant_1092" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1162" name="Range_1095" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1163" name="MVN_1096" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1164" name="network.blocks.8.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="14740872" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.8.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1165" name="Multiply_1104" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1166" name="network.blocks.8.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="14742408" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.8.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1167" name="/blocks/blocks.8/norm1/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/norm1/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1168" name="onnx::MatMul_1273" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1152" offset="14743944" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1169" name="Convert_184352" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1170" name="onnx::MatMul_1273/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1152" offset="15186312" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1171" name="Convert_184355" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1172" name="onnx::MatMul_1273/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1173" name="onnx::MatMul_1273/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1152" offset="15187464" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="onnx::MatMul_1273/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1175" name="onnx::MatMul_1273/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="/blocks/blocks.8/attn/qkv/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/attn/qkv/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1177" name="/blocks/blocks.8/attn/qkv/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/attn/qkv/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1178" name="/blocks/blocks.8/attn/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.8/attn/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1179" name="/blocks/blocks.8/attn/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.8/attn/Constant_output_0" />
			</output>
		</layer>
		<layer id="1180" name="Constant_1108" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1181" name="/blocks/blocks.8/attn/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.8/attn/Gather_output_0" />
			</output>
		</layer>
		<layer id="1182" name="Constant_881" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_890">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1183" name="/blocks/blocks.8/attn/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.8/attn/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1184" name="/blocks/blocks.8/attn/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.8/attn/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1185" name="/blocks/blocks.8/attn/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.8/attn/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1186" name="Constant_1112" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1187" name="/blocks/blocks.8/attn/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.8/attn/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="1188" name="Constant_883" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_892">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1189" name="/blocks/blocks.8/attn/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.8/attn/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1190" name="/blocks/blocks.8/attn/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766544" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.8/attn/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1191" name="/blocks/blocks.8/attn/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766552" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.8/attn/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1192" name="/blocks/blocks.8/attn/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766560" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.8/attn/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1193" name="/blocks/blocks.8/attn/Concat" type="Concat" version="opset1">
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
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/blocks/blocks.8/attn/Concat_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1194" name="/blocks/blocks.8/attn/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/attn/Reshape_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1195" name="Constant_1127" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="766568" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1196" name="/blocks/blocks.8/attn/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/attn/Transpose_output_0">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1197" name="Constant_1130" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1198" name="/blocks/blocks.8/attn/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="766608" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.8/attn/Constant_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1199" name="/blocks/blocks.8/attn/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/blocks/blocks.8/attn/Split_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="/blocks/blocks.8/attn/Split_output_1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="5" precision="FP32" names="/blocks/blocks.8/attn/Split_output_2">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1200" name="/blocks/blocks.8/attn/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.8/attn/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1201" name="/blocks/blocks.8/attn/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/attn/Squeeze_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1202" name="/blocks/blocks.8/attn/Constant_11" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.8/attn/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1203" name="/blocks/blocks.8/attn/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.8/attn/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1204" name="/blocks/blocks.8/attn/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.8/attn/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1205" name="/blocks/blocks.8/attn/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766640" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.8/attn/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1206" name="Constant_1141" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1207" name="ShapeOf_1142" type="ShapeOf" version="opset3">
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
		<layer id="1208" name="Broadcast_1143" type="Broadcast" version="opset3">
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
		<layer id="1209" name="Constant_1147" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1210" name="/blocks/blocks.8/attn/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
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
				<port id="5" precision="I64" names="/blocks/blocks.8/attn/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1211" name="/blocks/blocks.8/attn/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.8/attn/Cast_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1212" name="/blocks/blocks.8/attn/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.8/attn/Sqrt_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1213" name="/blocks/blocks.8/attn/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/attn/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1214" name="/blocks/blocks.8/attn/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.8/attn/Cast_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1215" name="/blocks/blocks.8/attn/Sqrt_1" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.8/attn/Sqrt_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1216" name="/blocks/blocks.8/attn/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/attn/Mul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1217" name="/blocks/blocks.8/attn/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.8/attn/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1218" name="/blocks/blocks.8/attn/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/attn/Squeeze_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1219" name="Constant_1154" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766648" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1220" name="/blocks/blocks.8/attn/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/attn/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1221" name="/blocks/blocks.8/attn/Sqrt_2" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.8/attn/Sqrt_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1222" name="/blocks/blocks.8/attn/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/attn/Mul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1223" name="/blocks/blocks.8/attn/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/attn/MatMul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1224" name="/blocks/blocks.8/attn/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.8/attn/Softmax_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1225" name="/blocks/blocks.8/attn/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.8/attn/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1226" name="/blocks/blocks.8/attn/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/attn/Squeeze_2_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1227" name="/blocks/blocks.8/attn/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/attn/MatMul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1228" name="Constant_1163" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766680" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1229" name="/blocks/blocks.8/attn/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/attn/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1230" name="Constant_917" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_931">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1231" name="/blocks/blocks.8/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.8/attn/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1232" name="Constant_919" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_933">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1233" name="/blocks/blocks.8/attn/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.8/attn/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1234" name="/blocks/blocks.8/attn/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766712" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.8/attn/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1235" name="/blocks/blocks.8/attn/Concat_1" type="Concat" version="opset1">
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
				<port id="3" precision="I64" names="/blocks/blocks.8/attn/Concat_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1236" name="/blocks/blocks.8/attn/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/attn/Reshape_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1237" name="onnx::MatMul_1278" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="15189768" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1238" name="Convert_256346" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1239" name="onnx::MatMul_1278/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="15337224" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1240" name="Convert_256349" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1241" name="onnx::MatMul_1278/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1242" name="onnx::MatMul_1278/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="15337608" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1243" name="onnx::MatMul_1278/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1244" name="onnx::MatMul_1278/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1245" name="/blocks/blocks.8/attn/proj/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/attn/proj/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1246" name="/blocks/blocks.8/attn/proj/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/attn/proj/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1247" name="network.blocks.8.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="15338376" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.8.ls1.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1248" name="/blocks/blocks.8/ls1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/ls1/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1249" name="/blocks/blocks.8/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1250" name="network.blocks.8.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="15339912" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.8.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1251" name="network.blocks.8.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="15341448" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.8.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1252" name="Constant_1183" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1253" name="Constant_1182" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1254" name="Constant_1181" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1255" name="Range_1184" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1256" name="MVN_1185" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1257" name="network.blocks.8.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="15347592" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.8.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1258" name="Multiply_1193" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1259" name="network.blocks.8.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="15349128" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.8.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1260" name="/blocks/blocks.8/norm2/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/norm2/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1261" name="onnx::MatMul_1279" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="15350664" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1262" name="Convert_95744" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1263" name="onnx::MatMul_1279/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1536" offset="15940488" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1264" name="Convert_95747" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1265" name="onnx::MatMul_1279/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1266" name="onnx::MatMul_1279/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1536" offset="15942024" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1267" name="onnx::MatMul_1279/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1268" name="onnx::MatMul_1279/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1269" name="/blocks/blocks.8/mlp/fc1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/mlp/fc1/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1270" name="/blocks/blocks.8/mlp/fc1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/mlp/fc1/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1271" name="/blocks/blocks.8/mlp/act/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522048" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.8/mlp/act/Constant_output_0" />
			</output>
		</layer>
		<layer id="1272" name="/blocks/blocks.8/mlp/act/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/mlp/act/Div_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1273" name="/blocks/blocks.8/mlp/act/Erf" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.8/mlp/act/Erf_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1274" name="/blocks/blocks.8/mlp/act/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.8/mlp/act/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1275" name="/blocks/blocks.8/mlp/act/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/mlp/act/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1276" name="/blocks/blocks.8/mlp/act/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/mlp/act/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1277" name="/blocks/blocks.8/mlp/act/Constant_2" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522052" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.8/mlp/act/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="1278" name="/blocks/blocks.8/mlp/act/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/mlp/act/Mul_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1279" name="onnx::MatMul_1280" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="15945096" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1280" name="Convert_101282" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1281" name="onnx::MatMul_1280/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="16534920" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1282" name="Convert_101285" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1283" name="onnx::MatMul_1280/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1284" name="onnx::MatMul_1280/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="16535304" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1285" name="onnx::MatMul_1280/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1286" name="onnx::MatMul_1280/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1287" name="/blocks/blocks.8/mlp/fc2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/mlp/fc2/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1288" name="/blocks/blocks.8/mlp/fc2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/mlp/fc2/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1289" name="network.blocks.8.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="16536072" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.8.ls2.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1290" name="/blocks/blocks.8/ls2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/ls2/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1291" name="/blocks/blocks.8/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.8/Add_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1292" name="network.blocks.9.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="16537608" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.9.attn.proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1293" name="network.blocks.9.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1152" offset="16539144" size="4608" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.9.attn.qkv.bias">
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1294" name="Constant_1218" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1295" name="Constant_1217" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1296" name="Constant_1216" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1297" name="Range_1219" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1298" name="MVN_1220" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1299" name="network.blocks.9.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="16543752" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.9.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1300" name="Multiply_1228" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1301" name="network.blocks.9.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="16545288" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.9.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1302" name="/blocks/blocks.9/norm1/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/norm1/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1303" name="onnx::MatMul_1281" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1152" offset="16546824" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1304" name="Convert_189890" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1305" name="onnx::MatMul_1281/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1152" offset="16989192" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1306" name="Convert_189893" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1307" name="onnx::MatMul_1281/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1308" name="onnx::MatMul_1281/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1152" offset="16990344" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1309" name="onnx::MatMul_1281/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1310" name="onnx::MatMul_1281/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1311" name="/blocks/blocks.9/attn/qkv/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/attn/qkv/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1312" name="/blocks/blocks.9/attn/qkv/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/attn/qkv/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1313" name="/blocks/blocks.9/attn/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.9/attn/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1314" name="/blocks/blocks.9/attn/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.9/attn/Constant_output_0" />
			</output>
		</layer>
		<layer id="1315" name="Constant_1232" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1316" name="/blocks/blocks.9/attn/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.9/attn/Gather_output_0" />
			</output>
		</layer>
		<layer id="1317" name="Constant_952" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_971">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1318" name="/blocks/blocks.9/attn/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.9/attn/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1319" name="/blocks/blocks.9/attn/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.9/attn/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1320" name="/blocks/blocks.9/attn/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.9/attn/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1321" name="Constant_1236" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1322" name="/blocks/blocks.9/attn/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.9/attn/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="1323" name="Constant_954" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_973">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1324" name="/blocks/blocks.9/attn/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.9/attn/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1325" name="/blocks/blocks.9/attn/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766544" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.9/attn/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1326" name="/blocks/blocks.9/attn/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766552" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.9/attn/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1327" name="/blocks/blocks.9/attn/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766560" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.9/attn/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1328" name="/blocks/blocks.9/attn/Concat" type="Concat" version="opset1">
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
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/blocks/blocks.9/attn/Concat_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1329" name="/blocks/blocks.9/attn/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/attn/Reshape_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1330" name="Constant_1251" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="766568" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1331" name="/blocks/blocks.9/attn/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/attn/Transpose_output_0">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1332" name="Constant_1254" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1333" name="/blocks/blocks.9/attn/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="766608" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.9/attn/Constant_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1334" name="/blocks/blocks.9/attn/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/blocks/blocks.9/attn/Split_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="/blocks/blocks.9/attn/Split_output_1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="5" precision="FP32" names="/blocks/blocks.9/attn/Split_output_2">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1335" name="/blocks/blocks.9/attn/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.9/attn/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1336" name="/blocks/blocks.9/attn/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/attn/Squeeze_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1337" name="/blocks/blocks.9/attn/Constant_11" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.9/attn/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1338" name="/blocks/blocks.9/attn/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.9/attn/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1339" name="/blocks/blocks.9/attn/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.9/attn/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1340" name="/blocks/blocks.9/attn/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766640" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.9/attn/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1341" name="Constant_1265" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1342" name="ShapeOf_1266" type="ShapeOf" version="opset3">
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
		<layer id="1343" name="Broadcast_1267" type="Broadcast" version="opset3">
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
		<layer id="1344" name="Constant_1271" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1345" name="/blocks/blocks.9/attn/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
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
				<port id="5" precision="I64" names="/blocks/blocks.9/attn/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1346" name="/blocks/blocks.9/attn/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.9/attn/Cast_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1347" name="/blocks/blocks.9/attn/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.9/attn/Sqrt_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1348" name="/blocks/blocks.9/attn/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/attn/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1349" name="/blocks/blocks.9/attn/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.9/attn/Cast_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1350" name="/blocks/blocks.9/attn/Sqrt_1" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.9/attn/Sqrt_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1351" name="/blocks/blocks.9/attn/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/attn/Mul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1352" name="/blocks/blocks.9/attn/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.9/attn/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1353" name="/blocks/blocks.9/attn/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/attn/Squeeze_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1354" name="Constant_1278" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766648" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1355" name="/blocks/blocks.9/attn/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/attn/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1356" name="/blocks/blocks.9/attn/Sqrt_2" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.9/attn/Sqrt_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1357" name="/blocks/blocks.9/attn/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/attn/Mul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1358" name="/blocks/blocks.9/attn/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/attn/MatMul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1359" name="/blocks/blocks.9/attn/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.9/attn/Softmax_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1360" name="/blocks/blocks.9/attn/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.9/attn/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1361" name="/blocks/blocks.9/attn/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/attn/Squeeze_2_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1362" name="/blocks/blocks.9/attn/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/attn/MatMul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1363" name="Constant_1287" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766680" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1364" name="/blocks/blocks.9/attn/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/attn/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1365" name="Constant_988_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_1012">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1366" name="/blocks/blocks.9/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.9/attn/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1367" name="Constant_990" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_1014">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1368" name="/blocks/blocks.9/attn/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.9/attn/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1369" name="/blocks/blocks.9/attn/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766712" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.9/attn/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1370" name="/blocks/blocks.9/attn/Concat_1" type="Concat" version="opset1">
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
				<port id="3" precision="I64" names="/blocks/blocks.9/attn/Concat_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1371" name="/blocks/blocks.9/attn/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/attn/Reshape_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1372" name="onnx::MatMul_1286" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="16992648" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1373" name="Convert_261884" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1374" name="onnx::MatMul_1286/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="17140104" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1375" name="Convert_261887" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1376" name="onnx::MatMul_1286/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1377" name="onnx::MatMul_1286/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="17140488" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1378" name="onnx::MatMul_1286/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1379" name="onnx::MatMul_1286/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1380" name="/blocks/blocks.9/attn/proj/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/attn/proj/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1381" name="/blocks/blocks.9/attn/proj/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/attn/proj/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1382" name="network.blocks.9.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="17141256" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.9.ls1.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1383" name="/blocks/blocks.9/ls1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/ls1/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1384" name="/blocks/blocks.9/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1385" name="network.blocks.9.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="17142792" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.9.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1386" name="network.blocks.9.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="17144328" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.9.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1387" name="Constant_1307" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1388" name="Constant_1306" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1389" name="Constant_1305" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1390" name="Range_1308" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1391" name="MVN_1309" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1392" name="network.blocks.9.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="17150472" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.9.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1393" name="Multiply_1317" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1394" name="network.blocks.9.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="17152008" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.9.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1395" name="/blocks/blocks.9/norm2/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/norm2/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1396" name="onnx::MatMul_1287" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="17153544" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1397" name="Convert_106820" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1398" name="onnx::MatMul_1287/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1536" offset="17743368" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1399" name="Convert_106823" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1400" name="onnx::MatMul_1287/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1401" name="onnx::MatMul_1287/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1536" offset="17744904" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1402" name="onnx::MatMul_1287/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1403" name="onnx::MatMul_1287/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1404" name="/blocks/blocks.9/mlp/fc1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/mlp/fc1/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1405" name="/blocks/blocks.9/mlp/fc1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/mlp/fc1/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1406" name="/blocks/blocks.9/mlp/act/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522048" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.9/mlp/act/Constant_output_0" />
			</output>
		</layer>
		<layer id="1407" name="/blocks/blocks.9/mlp/act/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/mlp/act/Div_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1408" name="/blocks/blocks.9/mlp/act/Erf" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.9/mlp/act/Erf_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1409" name="/blocks/blocks.9/mlp/act/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.9/mlp/act/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1410" name="/blocks/blocks.9/mlp/act/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/mlp/act/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1411" name="/blocks/blocks.9/mlp/act/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/mlp/act/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1412" name="/blocks/blocks.9/mlp/act/Constant_2" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522052" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.9/mlp/act/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="1413" name="/blocks/blocks.9/mlp/act/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/mlp/act/Mul_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1414" name="onnx::MatMul_1288" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="17747976" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1415" name="Convert_112358" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1416" name="onnx::MatMul_1288/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="18337800" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1417" name="Convert_112361" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1418" name="onnx::MatMul_1288/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1419" name="onnx::MatMul_1288/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="18338184" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1420" name="onnx::MatMul_1288/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1421" name="onnx::MatMul_1288/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1422" name="/blocks/blocks.9/mlp/fc2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/mlp/fc2/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1423" name="/blocks/blocks.9/mlp/fc2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/mlp/fc2/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1424" name="network.blocks.9.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="18338952" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.9.ls2.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1425" name="/blocks/blocks.9/ls2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/ls2/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1426" name="/blocks/blocks.9/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.9/Add_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1427" name="network.blocks.10.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="18340488" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.10.attn.proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1428" name="network.blocks.10.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1152" offset="18342024" size="4608" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.10.attn.qkv.bias">
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1429" name="Constant_1342" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1430" name="Constant_1341" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1431" name="Constant_1340" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1432" name="Range_1343" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1433" name="MVN_1344" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1434" name="network.blocks.10.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="18346632" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.10.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1435" name="Multiply_1352" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1436" name="network.blocks.10.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="18348168" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.10.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1437" name="/blocks/blocks.10/norm1/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/norm1/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1438" name="onnx::MatMul_1289" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1152" offset="18349704" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1439" name="Convert_195428" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1440" name="onnx::MatMul_1289/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1152" offset="18792072" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1441" name="Convert_195431" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1442" name="onnx::MatMul_1289/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1443" name="onnx::MatMul_1289/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1152" offset="18793224" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1444" name="onnx::MatMul_1289/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1445" name="onnx::MatMul_1289/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1446" name="/blocks/blocks.10/attn/qkv/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/attn/qkv/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1447" name="/blocks/blocks.10/attn/qkv/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/attn/qkv/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1448" name="/blocks/blocks.10/attn/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.10/attn/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1449" name="/blocks/blocks.10/attn/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.10/attn/Constant_output_0" />
			</output>
		</layer>
		<layer id="1450" name="Constant_1356" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1451" name="/blocks/blocks.10/attn/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.10/attn/Gather_output_0" />
			</output>
		</layer>
		<layer id="1452" name="Constant_1023_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_1052">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1453" name="/blocks/blocks.10/attn/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.10/attn/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1454" name="/blocks/blocks.10/attn/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.10/attn/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1455" name="/blocks/blocks.10/attn/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.10/attn/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1456" name="Constant_1360" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1457" name="/blocks/blocks.10/attn/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.10/attn/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="1458" name="Constant_1025" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_1054">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1459" name="/blocks/blocks.10/attn/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.10/attn/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1460" name="/blocks/blocks.10/attn/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766544" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.10/attn/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1461" name="/blocks/blocks.10/attn/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766552" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.10/attn/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1462" name="/blocks/blocks.10/attn/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766560" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.10/attn/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1463" name="/blocks/blocks.10/attn/Concat" type="Concat" version="opset1">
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
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/blocks/blocks.10/attn/Concat_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1464" name="/blocks/blocks.10/attn/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/attn/Reshape_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1465" name="Constant_1375" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="766568" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1466" name="/blocks/blocks.10/attn/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/attn/Transpose_output_0">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1467" name="Constant_1378" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1468" name="/blocks/blocks.10/attn/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="766608" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.10/attn/Constant_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1469" name="/blocks/blocks.10/attn/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/blocks/blocks.10/attn/Split_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="/blocks/blocks.10/attn/Split_output_1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="5" precision="FP32" names="/blocks/blocks.10/attn/Split_output_2">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1470" name="/blocks/blocks.10/attn/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.10/attn/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1471" name="/blocks/blocks.10/attn/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/attn/Squeeze_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1472" name="/blocks/blocks.10/attn/Constant_11" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.10/attn/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1473" name="/blocks/blocks.10/attn/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.10/attn/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1474" name="/blocks/blocks.10/attn/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.10/attn/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1475" name="/blocks/blocks.10/attn/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766640" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.10/attn/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1476" name="Constant_1389" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1477" name="ShapeOf_1390" type="ShapeOf" version="opset3">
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
		<layer id="1478" name="Broadcast_1391" type="Broadcast" version="opset3">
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
		<layer id="1479" name="Constant_1395" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1480" name="/blocks/blocks.10/attn/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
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
				<port id="5" precision="I64" names="/blocks/blocks.10/attn/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1481" name="/blocks/blocks.10/attn/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.10/attn/Cast_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1482" name="/blocks/blocks.10/attn/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.10/attn/Sqrt_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1483" name="/blocks/blocks.10/attn/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/attn/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1484" name="/blocks/blocks.10/attn/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.10/attn/Cast_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1485" name="/blocks/blocks.10/attn/Sqrt_1" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.10/attn/Sqrt_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1486" name="/blocks/blocks.10/attn/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/attn/Mul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1487" name="/blocks/blocks.10/attn/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.10/attn/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1488" name="/blocks/blocks.10/attn/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/attn/Squeeze_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1489" name="Constant_1402" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766648" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1490" name="/blocks/blocks.10/attn/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/attn/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1491" name="/blocks/blocks.10/attn/Sqrt_2" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.10/attn/Sqrt_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1492" name="/blocks/blocks.10/attn/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/attn/Mul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1493" name="/blocks/blocks.10/attn/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/attn/MatMul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1494" name="/blocks/blocks.10/attn/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.10/attn/Softmax_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1495" name="/blocks/blocks.10/attn/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.10/attn/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1496" name="/blocks/blocks.10/attn/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/attn/Squeeze_2_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1497" name="/blocks/blocks.10/attn/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/attn/MatMul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1498" name="Constant_1411" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766680" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1499" name="/blocks/blocks.10/attn/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/attn/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1500" name="Constant_1059_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_1093">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1501" name="/blocks/blocks.10/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.10/attn/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1502" name="Constant_1061" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_1095">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1503" name="/blocks/blocks.10/attn/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.10/attn/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1504" name="/blocks/blocks.10/attn/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766712" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.10/attn/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1505" name="/blocks/blocks.10/attn/Concat_1" type="Concat" version="opset1">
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
				<port id="3" precision="I64" names="/blocks/blocks.10/attn/Concat_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1506" name="/blocks/blocks.10/attn/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/attn/Reshape_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1507" name="onnx::MatMul_1294" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="18795528" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1508" name="Convert_267422" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1509" name="onnx::MatMul_1294/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="18942984" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1510" name="Convert_267425" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1511" name="onnx::MatMul_1294/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1512" name="onnx::MatMul_1294/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="18943368" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1513" name="onnx::MatMul_1294/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1514" name="onnx::MatMul_1294/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1515" name="/blocks/blocks.10/attn/proj/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/attn/proj/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1516" name="/blocks/blocks.10/attn/proj/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/attn/proj/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1517" name="network.blocks.10.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="18944136" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.10.ls1.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1518" name="/blocks/blocks.10/ls1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/ls1/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1519" name="/blocks/blocks.10/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1520" name="network.blocks.10.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="18945672" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.10.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1521" name="network.blocks.10.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="18947208" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.10.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1522" name="Constant_1431" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1523" name="Constant_1430" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1524" name="Constant_1429" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1525" name="Range_1432" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1526" name="MVN_1433" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1527" name="network.blocks.10.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="18953352" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.10.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1528" name="Multiply_1441" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1529" name="network.blocks.10.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="18954888" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.10.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1530" name="/blocks/blocks.10/norm2/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/norm2/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1531" name="onnx::MatMul_1295" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="18956424" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1532" name="Convert_117896" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1533" name="onnx::MatMul_1295/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1536" offset="19546248" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1534" name="Convert_117899" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1535" name="onnx::MatMul_1295/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1536" name="onnx::MatMul_1295/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1536" offset="19547784" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1537" name="onnx::MatMul_1295/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1538" name="onnx::MatMul_1295/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1539" name="/blocks/blocks.10/mlp/fc1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/mlp/fc1/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1540" name="/blocks/blocks.10/mlp/fc1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/mlp/fc1/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1541" name="/blocks/blocks.10/mlp/act/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522048" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.10/mlp/act/Constant_output_0" />
			</output>
		</layer>
		<layer id="1542" name="/blocks/blocks.10/mlp/act/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/mlp/act/Div_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1543" name="/blocks/blocks.10/mlp/act/Erf" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.10/mlp/act/Erf_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1544" name="/blocks/blocks.10/mlp/act/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.10/mlp/act/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1545" name="/blocks/blocks.10/mlp/act/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/mlp/act/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1546" name="/blocks/blocks.10/mlp/act/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/mlp/act/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1547" name="/blocks/blocks.10/mlp/act/Constant_2" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522052" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.10/mlp/act/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="1548" name="/blocks/blocks.10/mlp/act/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/mlp/act/Mul_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1549" name="onnx::MatMul_1296" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="19550856" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1550" name="Convert_123434" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1551" name="onnx::MatMul_1296/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="20140680" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1552" name="Convert_123437" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1553" name="onnx::MatMul_1296/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1554" name="onnx::MatMul_1296/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="20141064" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1555" name="onnx::MatMul_1296/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1556" name="onnx::MatMul_1296/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1557" name="/blocks/blocks.10/mlp/fc2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/mlp/fc2/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1558" name="/blocks/blocks.10/mlp/fc2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/mlp/fc2/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1559" name="network.blocks.10.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20141832" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.10.ls2.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1560" name="/blocks/blocks.10/ls2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/ls2/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1561" name="/blocks/blocks.10/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.10/Add_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1562" name="network.blocks.11.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20143368" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.11.attn.proj.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1563" name="network.blocks.11.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1152" offset="20144904" size="4608" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.11.attn.qkv.bias">
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1564" name="Constant_1466" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1565" name="Constant_1465" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1566" name="Constant_1464" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1567" name="Range_1467" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1568" name="MVN_1468" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1569" name="network.blocks.11.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20149512" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.11.norm1.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1570" name="Multiply_1476" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1571" name="network.blocks.11.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20151048" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.11.norm1.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1572" name="/blocks/blocks.11/norm1/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/norm1/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1573" name="onnx::MatMul_1297" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1152" offset="20152584" size="442368" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1574" name="Convert_200966" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1575" name="onnx::MatMul_1297/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1152" offset="20594952" size="1152" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1576" name="Convert_200969" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1577" name="onnx::MatMul_1297/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1578" name="onnx::MatMul_1297/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1152" offset="20596104" size="2304" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1579" name="onnx::MatMul_1297/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1580" name="onnx::MatMul_1297/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1581" name="/blocks/blocks.11/attn/qkv/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/attn/qkv/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1582" name="/blocks/blocks.11/attn/qkv/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/attn/qkv/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1583" name="/blocks/blocks.11/attn/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.11/attn/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1584" name="/blocks/blocks.11/attn/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.11/attn/Constant_output_0" />
			</output>
		</layer>
		<layer id="1585" name="Constant_1480" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1586" name="/blocks/blocks.11/attn/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.11/attn/Gather_output_0" />
			</output>
		</layer>
		<layer id="1587" name="Constant_1094_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_1133">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1588" name="/blocks/blocks.11/attn/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.11/attn/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1589" name="/blocks/blocks.11/attn/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.11/attn/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1590" name="/blocks/blocks.11/attn/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.11/attn/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1591" name="Constant_1484" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1592" name="/blocks/blocks.11/attn/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/blocks/blocks.11/attn/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="1593" name="Constant_1096" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_1135">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1594" name="/blocks/blocks.11/attn/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.11/attn/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1595" name="/blocks/blocks.11/attn/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766544" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.11/attn/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1596" name="/blocks/blocks.11/attn/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766552" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.11/attn/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1597" name="/blocks/blocks.11/attn/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766560" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.11/attn/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1598" name="/blocks/blocks.11/attn/Concat" type="Concat" version="opset1">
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
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/blocks/blocks.11/attn/Concat_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1599" name="/blocks/blocks.11/attn/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/attn/Reshape_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1600" name="Constant_1499" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="766568" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1601" name="/blocks/blocks.11/attn/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/attn/Transpose_output_0">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1602" name="Constant_1502" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1603" name="/blocks/blocks.11/attn/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="766608" size="24" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.11/attn/Constant_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1604" name="/blocks/blocks.11/attn/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/blocks/blocks.11/attn/Split_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="/blocks/blocks.11/attn/Split_output_1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="5" precision="FP32" names="/blocks/blocks.11/attn/Split_output_2">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1605" name="/blocks/blocks.11/attn/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.11/attn/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1606" name="/blocks/blocks.11/attn/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/attn/Squeeze_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1607" name="/blocks/blocks.11/attn/Constant_11" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.11/attn/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1608" name="/blocks/blocks.11/attn/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/blocks/blocks.11/attn/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1609" name="/blocks/blocks.11/attn/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.11/attn/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1610" name="/blocks/blocks.11/attn/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766640" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.11/attn/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1611" name="Constant_1513" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1612" name="ShapeOf_1514" type="ShapeOf" version="opset3">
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
		<layer id="1613" name="Broadcast_1515" type="Broadcast" version="opset3">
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
		<layer id="1614" name="Constant_1519" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1615" name="/blocks/blocks.11/attn/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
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
				<port id="5" precision="I64" names="/blocks/blocks.11/attn/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1616" name="/blocks/blocks.11/attn/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.11/attn/Cast_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1617" name="/blocks/blocks.11/attn/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.11/attn/Sqrt_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1618" name="/blocks/blocks.11/attn/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/attn/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1619" name="/blocks/blocks.11/attn/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.11/attn/Cast_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1620" name="/blocks/blocks.11/attn/Sqrt_1" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.11/attn/Sqrt_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1621" name="/blocks/blocks.11/attn/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/attn/Mul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1622" name="/blocks/blocks.11/attn/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.11/attn/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1623" name="/blocks/blocks.11/attn/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/attn/Squeeze_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1624" name="Constant_1526" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766648" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1625" name="/blocks/blocks.11/attn/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/attn/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1626" name="/blocks/blocks.11/attn/Sqrt_2" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.11/attn/Sqrt_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1627" name="/blocks/blocks.11/attn/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/attn/Mul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1628" name="/blocks/blocks.11/attn/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>64</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/attn/MatMul_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1629" name="/blocks/blocks.11/attn/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.11/attn/Softmax_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
			</output>
		</layer>
		<layer id="1630" name="/blocks/blocks.11/attn/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.11/attn/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1631" name="/blocks/blocks.11/attn/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/attn/Squeeze_2_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1632" name="/blocks/blocks.11/attn/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>54</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/attn/MatMul_1_output_0">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1633" name="Constant_1535" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="766680" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1634" name="/blocks/blocks.11/attn/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
					<dim>54</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/attn/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1635" name="Constant_1130_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_1174">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1636" name="/blocks/blocks.11/attn/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.11/attn/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1637" name="Constant_1132" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_1176">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1638" name="/blocks/blocks.11/attn/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/blocks/blocks.11/attn/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1639" name="/blocks/blocks.11/attn/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="766712" size="8" />
			<output>
				<port id="0" precision="I64" names="/blocks/blocks.11/attn/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1640" name="/blocks/blocks.11/attn/Concat_1" type="Concat" version="opset1">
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
				<port id="3" precision="I64" names="/blocks/blocks.11/attn/Concat_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1641" name="/blocks/blocks.11/attn/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>6</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/attn/Reshape_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1642" name="onnx::MatMul_1302" type="Const" version="opset1">
			<data element_type="u8" shape="384, 384" offset="20598408" size="147456" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1643" name="Convert_272960" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1644" name="onnx::MatMul_1302/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="20745864" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1645" name="Convert_272963" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1646" name="onnx::MatMul_1302/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1647" name="onnx::MatMul_1302/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="20746248" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1648" name="onnx::MatMul_1302/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1649" name="onnx::MatMul_1302/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1650" name="/blocks/blocks.11/attn/proj/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/attn/proj/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1651" name="/blocks/blocks.11/attn/proj/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/attn/proj/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1652" name="network.blocks.11.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20747016" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.11.ls1.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1653" name="/blocks/blocks.11/ls1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/ls1/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1654" name="/blocks/blocks.11/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1655" name="network.blocks.11.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20748552" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.11.mlp.fc2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1656" name="network.blocks.11.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="1536" offset="20750088" size="6144" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.11.mlp.fc1.bias">
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1657" name="Constant_1555" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1658" name="Constant_1554" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1659" name="Constant_1553" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1660" name="Range_1556" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1661" name="MVN_1557" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1662" name="network.blocks.11.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20756232" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.11.norm2.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1663" name="Multiply_1565" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1664" name="network.blocks.11.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="20757768" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.11.norm2.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1665" name="/blocks/blocks.11/norm2/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/norm2/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1666" name="onnx::MatMul_1303" type="Const" version="opset1">
			<data element_type="u8" shape="384, 1536" offset="20759304" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1667" name="Convert_128972" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1668" name="onnx::MatMul_1303/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 1536" offset="21349128" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1669" name="Convert_128975" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1670" name="onnx::MatMul_1303/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1671" name="onnx::MatMul_1303/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1536" offset="21350664" size="3072" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1672" name="onnx::MatMul_1303/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1673" name="onnx::MatMul_1303/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1674" name="/blocks/blocks.11/mlp/fc1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/mlp/fc1/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1675" name="/blocks/blocks.11/mlp/fc1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/mlp/fc1/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1676" name="/blocks/blocks.11/mlp/act/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522048" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.11/mlp/act/Constant_output_0" />
			</output>
		</layer>
		<layer id="1677" name="/blocks/blocks.11/mlp/act/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/mlp/act/Div_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1678" name="/blocks/blocks.11/mlp/act/Erf" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/blocks/blocks.11/mlp/act/Erf_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1679" name="/blocks/blocks.11/mlp/act/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="766632" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.11/mlp/act/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="1680" name="/blocks/blocks.11/mlp/act/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/mlp/act/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1681" name="/blocks/blocks.11/mlp/act/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/mlp/act/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1682" name="/blocks/blocks.11/mlp/act/Constant_2" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1522052" size="4" />
			<output>
				<port id="0" precision="FP32" names="/blocks/blocks.11/mlp/act/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="1683" name="/blocks/blocks.11/mlp/act/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/mlp/act/Mul_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1684" name="onnx::MatMul_1304" type="Const" version="opset1">
			<data element_type="u8" shape="1536, 384" offset="21353736" size="589824" />
			<output>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1685" name="Convert_134510" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1686" name="onnx::MatMul_1304/zero_point" type="Const" version="opset1">
			<data element_type="u8" shape="1, 384" offset="21943560" size="384" />
			<output>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1687" name="Convert_134513" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1688" name="onnx::MatMul_1304/zero_point/subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1689" name="onnx::MatMul_1304/scale" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384" offset="21943944" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1690" name="onnx::MatMul_1304/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1691" name="onnx::MatMul_1304/fq_weights_1/convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1692" name="/blocks/blocks.11/mlp/fc2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/mlp/fc2/MatMul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1693" name="/blocks/blocks.11/mlp/fc2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/mlp/fc2/Add_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1694" name="network.blocks.11.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="21944712" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.blocks.11.ls2.gamma">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1695" name="/blocks/blocks.11/ls2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/ls2/Mul_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1696" name="/blocks/blocks.11/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/blocks/blocks.11/Add_1_output_0">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1697" name="Constant_1590" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230064" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1698" name="Constant_1589" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230056" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1699" name="Constant_1588" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="230040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1700" name="Range_1591" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1701" name="MVN_1592" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1702" name="network.norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="21946248" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.norm.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1703" name="Multiply_1600" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1704" name="network.norm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="21947784" size="1536" />
			<output>
				<port id="0" precision="FP32" names="network.norm.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1705" name="tokens" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tokens">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="1706" name="tokens/sink_port_0" type="Result" version="opset1" output_names="tokens">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>54</dim>
					<dim>384</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="3" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="57" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="3" to-port="1" />
		<edge from-layer="3" from-port="2" to-layer="5" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="5" to-port="1" />
		<edge from-layer="5" from-port="2" to-layer="14" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="7" to-port="0" />
		<edge from-layer="7" from-port="1" to-layer="10" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="9" to-port="0" />
		<edge from-layer="9" from-port="1" to-layer="10" to-port="1" />
		<edge from-layer="10" from-port="2" to-layer="12" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="12" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="13" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="14" to-port="1" />
		<edge from-layer="14" from-port="2" to-layer="18" to-port="0" />
		<edge from-layer="14" from-port="2" to-layer="25" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="17" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="24" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="23" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="22" to-port="0" />
		<edge from-layer="17" from-port="1" to-layer="23" to-port="1" />
		<edge from-layer="18" from-port="1" to-layer="19" to-port="0" />
		<edge from-layer="19" from-port="1" to-layer="21" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="21" to-port="1" />
		<edge from-layer="21" from-port="2" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="23" to-port="2" />
		<edge from-layer="23" from-port="3" to-layer="24" to-port="1" />
		<edge from-layer="24" from-port="2" to-layer="25" to-port="1" />
		<edge from-layer="25" from-port="2" to-layer="36" to-port="0" />
		<edge from-layer="25" from-port="2" to-layer="26" to-port="0" />
		<edge from-layer="26" from-port="1" to-layer="33" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="30" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="33" to-port="1" />
		<edge from-layer="28" from-port="0" to-layer="33" to-port="2" />
		<edge from-layer="29" from-port="0" to-layer="31" to-port="0" />
		<edge from-layer="30" from-port="1" to-layer="31" to-port="1" />
		<edge from-layer="31" from-port="2" to-layer="33" to-port="3" />
		<edge from-layer="32" from-port="0" to-layer="33" to-port="4" />
		<edge from-layer="33" from-port="5" to-layer="35" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="35" to-port="1" />
		<edge from-layer="35" from-port="2" to-layer="36" to-port="1" />
		<edge from-layer="36" from-port="2" to-layer="38" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="38" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="75" to-port="0" />
		<edge from-layer="38" from-port="2" to-layer="39" to-port="0" />
		<edge from-layer="39" from-port="1" to-layer="42" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="42" to-port="1" />
		<edge from-layer="41" from-port="0" to-layer="42" to-port="2" />
		<edge from-layer="42" from-port="3" to-layer="44" to-port="0" />
		<edge from-layer="42" from-port="3" to-layer="60" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="44" to-port="1" />
		<edge from-layer="44" from-port="2" to-layer="47" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="47" to-port="1" />
		<edge from-layer="46" from-port="0" to-layer="47" to-port="2" />
		<edge from-layer="47" from-port="3" to-layer="49" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="49" to-port="1" />
		<edge from-layer="49" from-port="2" to-layer="51" to-port="0" />
		<edge from-layer="49" from-port="2" to-layer="55" to-port="0" />
		<edge from-layer="49" from-port="2" to-layer="56" to-port="2" />
		<edge from-layer="50" from-port="0" to-layer="52" to-port="0" />
		<edge from-layer="51" from-port="1" to-layer="52" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="54" to-port="0" />
		<edge from-layer="52" from-port="2" to-layer="56" to-port="1" />
		<edge from-layer="53" from-port="0" to-layer="54" to-port="1" />
		<edge from-layer="54" from-port="2" to-layer="55" to-port="1" />
		<edge from-layer="55" from-port="2" to-layer="56" to-port="0" />
		<edge from-layer="56" from-port="3" to-layer="57" to-port="1" />
		<edge from-layer="57" from-port="2" to-layer="76" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="73" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="60" to-port="1" />
		<edge from-layer="60" from-port="2" to-layer="63" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="63" to-port="1" />
		<edge from-layer="62" from-port="0" to-layer="63" to-port="2" />
		<edge from-layer="63" from-port="3" to-layer="65" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="65" to-port="1" />
		<edge from-layer="65" from-port="2" to-layer="67" to-port="0" />
		<edge from-layer="65" from-port="2" to-layer="71" to-port="0" />
		<edge from-layer="65" from-port="2" to-layer="72" to-port="2" />
		<edge from-layer="66" from-port="0" to-layer="68" to-port="0" />
		<edge from-layer="67" from-port="1" to-layer="68" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="70" to-port="0" />
		<edge from-layer="68" from-port="2" to-layer="72" to-port="1" />
		<edge from-layer="69" from-port="0" to-layer="70" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="71" to-port="1" />
		<edge from-layer="71" from-port="2" to-layer="72" to-port="0" />
		<edge from-layer="72" from-port="3" to-layer="73" to-port="1" />
		<edge from-layer="73" from-port="2" to-layer="76" to-port="1" />
		<edge from-layer="74" from-port="0" to-layer="75" to-port="1" />
		<edge from-layer="75" from-port="2" to-layer="76" to-port="2" />
		<edge from-layer="76" from-port="3" to-layer="83" to-port="0" />
		<edge from-layer="76" from-port="3" to-layer="169" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="166" to-port="0" />
		<edge from-layer="78" from-port="0" to-layer="97" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="82" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="82" to-port="1" />
		<edge from-layer="81" from-port="0" to-layer="82" to-port="2" />
		<edge from-layer="82" from-port="3" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="85" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="85" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="87" to-port="0" />
		<edge from-layer="86" from-port="0" to-layer="87" to-port="1" />
		<edge from-layer="87" from-port="2" to-layer="96" to-port="0" />
		<edge from-layer="87" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="87" from-port="2" to-layer="104" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="89" to-port="0" />
		<edge from-layer="89" from-port="1" to-layer="92" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="0" />
		<edge from-layer="91" from-port="1" to-layer="92" to-port="1" />
		<edge from-layer="92" from-port="2" to-layer="94" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="95" to-port="0" />
		<edge from-layer="95" from-port="1" to-layer="96" to-port="1" />
		<edge from-layer="96" from-port="2" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="114" to-port="0" />
		<edge from-layer="98" from-port="1" to-layer="101" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="101" to-port="1" />
		<edge from-layer="100" from-port="0" to-layer="101" to-port="2" />
		<edge from-layer="101" from-port="3" to-layer="103" to-port="0" />
		<edge from-layer="101" from-port="3" to-layer="151" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="103" to-port="1" />
		<edge from-layer="103" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="104" from-port="1" to-layer="107" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="107" to-port="1" />
		<edge from-layer="106" from-port="0" to-layer="107" to-port="2" />
		<edge from-layer="107" from-port="3" to-layer="109" to-port="0" />
		<edge from-layer="107" from-port="3" to-layer="153" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="109" to-port="1" />
		<edge from-layer="109" from-port="2" to-layer="113" to-port="1" />
		<edge from-layer="110" from-port="0" to-layer="113" to-port="2" />
		<edge from-layer="111" from-port="0" to-layer="113" to-port="3" />
		<edge from-layer="112" from-port="0" to-layer="113" to-port="4" />
		<edge from-layer="113" from-port="5" to-layer="114" to-port="1" />
		<edge from-layer="114" from-port="2" to-layer="116" to-port="0" />
		<edge from-layer="115" from-port="0" to-layer="116" to-port="1" />
		<edge from-layer="116" from-port="2" to-layer="119" to-port="0" />
		<edge from-layer="117" from-port="0" to-layer="119" to-port="1" />
		<edge from-layer="118" from-port="0" to-layer="119" to-port="2" />
		<edge from-layer="119" from-port="5" to-layer="146" to-port="0" />
		<edge from-layer="119" from-port="4" to-layer="138" to-port="0" />
		<edge from-layer="119" from-port="3" to-layer="121" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="121" to-port="1" />
		<edge from-layer="121" from-port="2" to-layer="123" to-port="0" />
		<edge from-layer="121" from-port="2" to-layer="136" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="133" to-port="0" />
		<edge from-layer="123" from-port="1" to-layer="130" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="130" to-port="1" />
		<edge from-layer="124" from-port="0" to-layer="127" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="130" to-port="2" />
		<edge from-layer="126" from-port="0" to-layer="128" to-port="0" />
		<edge from-layer="127" from-port="1" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="2" to-layer="130" to-port="3" />
		<edge from-layer="129" from-port="0" to-layer="130" to-port="4" />
		<edge from-layer="130" from-port="5" to-layer="131" to-port="0" />
		<edge from-layer="131" from-port="1" to-layer="132" to-port="0" />
		<edge from-layer="132" from-port="1" to-layer="133" to-port="1" />
		<edge from-layer="133" from-port="2" to-layer="134" to-port="0" />
		<edge from-layer="134" from-port="1" to-layer="135" to-port="0" />
		<edge from-layer="134" from-port="1" to-layer="141" to-port="0" />
		<edge from-layer="135" from-port="1" to-layer="136" to-port="1" />
		<edge from-layer="136" from-port="2" to-layer="143" to-port="0" />
		<edge from-layer="137" from-port="0" to-layer="138" to-port="1" />
		<edge from-layer="138" from-port="2" to-layer="140" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="142" to-port="0" />
		<edge from-layer="141" from-port="1" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="143" to-port="1" />
		<edge from-layer="143" from-port="2" to-layer="144" to-port="0" />
		<edge from-layer="144" from-port="1" to-layer="147" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="146" to-port="1" />
		<edge from-layer="146" from-port="2" to-layer="147" to-port="1" />
		<edge from-layer="147" from-port="2" to-layer="149" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="149" to-port="1" />
		<edge from-layer="149" from-port="2" to-layer="156" to-port="0" />
		<edge from-layer="150" from-port="0" to-layer="151" to-port="1" />
		<edge from-layer="151" from-port="2" to-layer="155" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="153" to-port="1" />
		<edge from-layer="153" from-port="2" to-layer="155" to-port="1" />
		<edge from-layer="154" from-port="0" to-layer="155" to-port="2" />
		<edge from-layer="155" from-port="3" to-layer="156" to-port="1" />
		<edge from-layer="156" from-port="2" to-layer="165" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="158" to-port="0" />
		<edge from-layer="158" from-port="1" to-layer="161" to-port="0" />
		<edge from-layer="159" from-port="0" to-layer="160" to-port="0" />
		<edge from-layer="160" from-port="1" to-layer="161" to-port="1" />
		<edge from-layer="161" from-port="2" to-layer="163" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="163" to-port="1" />
		<edge from-layer="163" from-port="2" to-layer="164" to-port="0" />
		<edge from-layer="164" from-port="1" to-layer="165" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="169" to-port="1" />
		<edge from-layer="169" from-port="2" to-layer="211" to-port="0" />
		<edge from-layer="169" from-port="2" to-layer="176" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="208" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="190" to-port="0" />
		<edge from-layer="172" from-port="0" to-layer="175" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="175" to-port="1" />
		<edge from-layer="174" from-port="0" to-layer="175" to-port="2" />
		<edge from-layer="175" from-port="3" to-layer="176" to-port="1" />
		<edge from-layer="176" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="177" from-port="0" to-layer="178" to-port="1" />
		<edge from-layer="178" from-port="2" to-layer="180" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="1" />
		<edge from-layer="180" from-port="2" to-layer="189" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="182" to-port="0" />
		<edge from-layer="182" from-port="1" to-layer="185" to-port="0" />
		<edge from-layer="183" from-port="0" to-layer="184" to-port="0" />
		<edge from-layer="184" from-port="1" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="187" to-port="0" />
		<edge from-layer="186" from-port="0" to-layer="187" to-port="1" />
		<edge from-layer="187" from-port="2" to-layer="188" to-port="0" />
		<edge from-layer="188" from-port="1" to-layer="189" to-port="1" />
		<edge from-layer="189" from-port="2" to-layer="190" to-port="1" />
		<edge from-layer="190" from-port="2" to-layer="192" to-port="0" />
		<edge from-layer="190" from-port="2" to-layer="196" to-port="0" />
		<edge from-layer="191" from-port="0" to-layer="192" to-port="1" />
		<edge from-layer="192" from-port="2" to-layer="193" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="195" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="198" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="207" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="200" to-port="0" />
		<edge from-layer="200" from-port="1" to-layer="203" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="202" to-port="0" />
		<edge from-layer="202" from-port="1" to-layer="203" to-port="1" />
		<edge from-layer="203" from-port="2" to-layer="205" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="205" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="206" to-port="0" />
		<edge from-layer="206" from-port="1" to-layer="207" to-port="1" />
		<edge from-layer="207" from-port="2" to-layer="208" to-port="1" />
		<edge from-layer="208" from-port="2" to-layer="210" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="210" to-port="1" />
		<edge from-layer="210" from-port="2" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="218" to-port="0" />
		<edge from-layer="211" from-port="2" to-layer="304" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="301" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="232" to-port="0" />
		<edge from-layer="214" from-port="0" to-layer="217" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="217" to-port="1" />
		<edge from-layer="216" from-port="0" to-layer="217" to-port="2" />
		<edge from-layer="217" from-port="3" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="220" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="220" to-port="1" />
		<edge from-layer="220" from-port="2" to-layer="222" to-port="0" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="1" />
		<edge from-layer="222" from-port="2" to-layer="239" to-port="0" />
		<edge from-layer="222" from-port="2" to-layer="233" to-port="0" />
		<edge from-layer="222" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="0" />
		<edge from-layer="224" from-port="1" to-layer="227" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="226" to-port="0" />
		<edge from-layer="226" from-port="1" to-layer="227" to-port="1" />
		<edge from-layer="227" from-port="2" to-layer="229" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="230" to-port="0" />
		<edge from-layer="230" from-port="1" to-layer="231" to-port="1" />
		<edge from-layer="231" from-port="2" to-layer="232" to-port="1" />
		<edge from-layer="232" from-port="2" to-layer="249" to-port="0" />
		<edge from-layer="233" from-port="1" to-layer="236" to-port="0" />
		<edge from-layer="234" from-port="0" to-layer="236" to-port="1" />
		<edge from-layer="235" from-port="0" to-layer="236" to-port="2" />
		<edge from-layer="236" from-port="3" to-layer="238" to-port="0" />
		<edge from-layer="236" from-port="3" to-layer="286" to-port="0" />
		<edge from-layer="237" from-port="0" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="248" to-port="0" />
		<edge from-layer="239" from-port="1" to-layer="242" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="242" to-port="1" />
		<edge from-layer="241" from-port="0" to-layer="242" to-port="2" />
		<edge from-layer="242" from-port="3" to-layer="244" to-port="0" />
		<edge from-layer="242" from-port="3" to-layer="288" to-port="0" />
		<edge from-layer="243" from-port="0" to-layer="244" to-port="1" />
		<edge from-layer="244" from-port="2" to-layer="248" to-port="1" />
		<edge from-layer="245" from-port="0" to-layer="248" to-port="2" />
		<edge from-layer="246" from-port="0" to-layer="248" to-port="3" />
		<edge from-layer="247" from-port="0" to-layer="248" to-port="4" />
		<edge from-layer="248" from-port="5" to-layer="249" to-port="1" />
		<edge from-layer="249" from-port="2" to-layer="251" to-port="0" />
		<edge from-layer="250" from-port="0" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="2" to-layer="254" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="254" to-port="1" />
		<edge from-layer="253" from-port="0" to-layer="254" to-port="2" />
		<edge from-layer="254" from-port="3" to-layer="256" to-port="0" />
		<edge from-layer="254" from-port="5" to-layer="281" to-port="0" />
		<edge from-layer="254" from-port="4" to-layer="273" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="271" to-port="0" />
		<edge from-layer="256" from-port="2" to-layer="258" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="268" to-port="0" />
		<edge from-layer="258" from-port="1" to-layer="265" to-port="0" />
		<edge from-layer="259" from-port="0" to-layer="262" to-port="0" />
		<edge from-layer="259" from-port="0" to-layer="265" to-port="1" />
		<edge from-layer="260" from-port="0" to-layer="265" to-port="2" />
		<edge from-layer="261" from-port="0" to-layer="263" to-port="0" />
		<edge from-layer="262" from-port="1" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="265" to-port="3" />
		<edge from-layer="264" from-port="0" to-layer="265" to-port="4" />
		<edge from-layer="265" from-port="5" to-layer="266" to-port="0" />
		<edge from-layer="266" from-port="1" to-layer="267" to-port="0" />
		<edge from-layer="267" from-port="1" to-layer="268" to-port="1" />
		<edge from-layer="268" from-port="2" to-layer="269" to-port="0" />
		<edge from-layer="269" from-port="1" to-layer="276" to-port="0" />
		<edge from-layer="269" from-port="1" to-layer="270" to-port="0" />
		<edge from-layer="270" from-port="1" to-layer="271" to-port="1" />
		<edge from-layer="271" from-port="2" to-layer="278" to-port="0" />
		<edge from-layer="272" from-port="0" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="277" to-port="0" />
		<edge from-layer="276" from-port="1" to-layer="277" to-port="1" />
		<edge from-layer="277" from-port="2" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="279" to-port="0" />
		<edge from-layer="279" from-port="1" to-layer="282" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="281" to-port="1" />
		<edge from-layer="281" from-port="2" to-layer="282" to-port="1" />
		<edge from-layer="282" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="284" to-port="1" />
		<edge from-layer="284" from-port="2" to-layer="291" to-port="0" />
		<edge from-layer="285" from-port="0" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="290" to-port="0" />
		<edge from-layer="287" from-port="0" to-layer="288" to-port="1" />
		<edge from-layer="288" from-port="2" to-layer="290" to-port="1" />
		<edge from-layer="289" from-port="0" to-layer="290" to-port="2" />
		<edge from-layer="290" from-port="3" to-layer="291" to-port="1" />
		<edge from-layer="291" from-port="2" to-layer="300" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="293" to-port="0" />
		<edge from-layer="293" from-port="1" to-layer="296" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="295" to-port="0" />
		<edge from-layer="295" from-port="1" to-layer="296" to-port="1" />
		<edge from-layer="296" from-port="2" to-layer="298" to-port="0" />
		<edge from-layer="297" from-port="0" to-layer="298" to-port="1" />
		<edge from-layer="298" from-port="2" to-layer="299" to-port="0" />
		<edge from-layer="299" from-port="1" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="301" to-port="1" />
		<edge from-layer="301" from-port="2" to-layer="303" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="303" to-port="1" />
		<edge from-layer="303" from-port="2" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="311" to-port="0" />
		<edge from-layer="304" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="305" from-port="0" to-layer="343" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="325" to-port="0" />
		<edge from-layer="307" from-port="0" to-layer="310" to-port="0" />
		<edge from-layer="308" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="2" />
		<edge from-layer="310" from-port="3" to-layer="311" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="313" to-port="0" />
		<edge from-layer="312" from-port="0" to-layer="313" to-port="1" />
		<edge from-layer="313" from-port="2" to-layer="315" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="315" to-port="1" />
		<edge from-layer="315" from-port="2" to-layer="324" to-port="0" />
		<edge from-layer="316" from-port="0" to-layer="317" to-port="0" />
		<edge from-layer="317" from-port="1" to-layer="320" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="0" />
		<edge from-layer="319" from-port="1" to-layer="320" to-port="1" />
		<edge from-layer="320" from-port="2" to-layer="322" to-port="0" />
		<edge from-layer="321" from-port="0" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="323" from-port="1" to-layer="324" to-port="1" />
		<edge from-layer="324" from-port="2" to-layer="325" to-port="1" />
		<edge from-layer="325" from-port="2" to-layer="327" to-port="0" />
		<edge from-layer="325" from-port="2" to-layer="331" to-port="0" />
		<edge from-layer="326" from-port="0" to-layer="327" to-port="1" />
		<edge from-layer="327" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="328" from-port="1" to-layer="330" to-port="0" />
		<edge from-layer="329" from-port="0" to-layer="330" to-port="1" />
		<edge from-layer="330" from-port="2" to-layer="331" to-port="1" />
		<edge from-layer="331" from-port="2" to-layer="333" to-port="0" />
		<edge from-layer="332" from-port="0" to-layer="333" to-port="1" />
		<edge from-layer="333" from-port="2" to-layer="342" to-port="0" />
		<edge from-layer="334" from-port="0" to-layer="335" to-port="0" />
		<edge from-layer="335" from-port="1" to-layer="338" to-port="0" />
		<edge from-layer="336" from-port="0" to-layer="337" to-port="0" />
		<edge from-layer="337" from-port="1" to-layer="338" to-port="1" />
		<edge from-layer="338" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="340" from-port="2" to-layer="341" to-port="0" />
		<edge from-layer="341" from-port="1" to-layer="342" to-port="1" />
		<edge from-layer="342" from-port="2" to-layer="343" to-port="1" />
		<edge from-layer="343" from-port="2" to-layer="345" to-port="0" />
		<edge from-layer="344" from-port="0" to-layer="345" to-port="1" />
		<edge from-layer="345" from-port="2" to-layer="346" to-port="1" />
		<edge from-layer="346" from-port="2" to-layer="439" to-port="0" />
		<edge from-layer="346" from-port="2" to-layer="353" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="436" to-port="0" />
		<edge from-layer="348" from-port="0" to-layer="367" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="352" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="352" to-port="1" />
		<edge from-layer="351" from-port="0" to-layer="352" to-port="2" />
		<edge from-layer="352" from-port="3" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="355" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="355" to-port="1" />
		<edge from-layer="355" from-port="2" to-layer="357" to-port="0" />
		<edge from-layer="356" from-port="0" to-layer="357" to-port="1" />
		<edge from-layer="357" from-port="2" to-layer="374" to-port="0" />
		<edge from-layer="357" from-port="2" to-layer="368" to-port="0" />
		<edge from-layer="357" from-port="2" to-layer="366" to-port="0" />
		<edge from-layer="358" from-port="0" to-layer="359" to-port="0" />
		<edge from-layer="359" from-port="1" to-layer="362" to-port="0" />
		<edge from-layer="360" from-port="0" to-layer="361" to-port="0" />
		<edge from-layer="361" from-port="1" to-layer="362" to-port="1" />
		<edge from-layer="362" from-port="2" to-layer="364" to-port="0" />
		<edge from-layer="363" from-port="0" to-layer="364" to-port="1" />
		<edge from-layer="364" from-port="2" to-layer="365" to-port="0" />
		<edge from-layer="365" from-port="1" to-layer="366" to-port="1" />
		<edge from-layer="366" from-port="2" to-layer="367" to-port="1" />
		<edge from-layer="367" from-port="2" to-layer="384" to-port="0" />
		<edge from-layer="368" from-port="1" to-layer="371" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="371" to-port="1" />
		<edge from-layer="370" from-port="0" to-layer="371" to-port="2" />
		<edge from-layer="371" from-port="3" to-layer="373" to-port="0" />
		<edge from-layer="371" from-port="3" to-layer="421" to-port="0" />
		<edge from-layer="372" from-port="0" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="383" to-port="0" />
		<edge from-layer="374" from-port="1" to-layer="377" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="377" to-port="1" />
		<edge from-layer="376" from-port="0" to-layer="377" to-port="2" />
		<edge from-layer="377" from-port="3" to-layer="379" to-port="0" />
		<edge from-layer="377" from-port="3" to-layer="423" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="379" from-port="2" to-layer="383" to-port="1" />
		<edge from-layer="380" from-port="0" to-layer="383" to-port="2" />
		<edge from-layer="381" from-port="0" to-layer="383" to-port="3" />
		<edge from-layer="382" from-port="0" to-layer="383" to-port="4" />
		<edge from-layer="383" from-port="5" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="385" from-port="0" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="2" to-layer="389" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="389" to-port="1" />
		<edge from-layer="388" from-port="0" to-layer="389" to-port="2" />
		<edge from-layer="389" from-port="3" to-layer="391" to-port="0" />
		<edge from-layer="389" from-port="5" to-layer="416" to-port="0" />
		<edge from-layer="389" from-port="4" to-layer="408" to-port="0" />
		<edge from-layer="390" from-port="0" to-layer="391" to-port="1" />
		<edge from-layer="391" from-port="2" to-layer="393" to-port="0" />
		<edge from-layer="391" from-port="2" to-layer="406" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="403" to-port="0" />
		<edge from-layer="393" from-port="1" to-layer="400" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="397" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="400" to-port="1" />
		<edge from-layer="395" from-port="0" to-layer="400" to-port="2" />
		<edge from-layer="396" from-port="0" to-layer="398" to-port="0" />
		<edge from-layer="397" from-port="1" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="400" to-port="3" />
		<edge from-layer="399" from-port="0" to-layer="400" to-port="4" />
		<edge from-layer="400" from-port="5" to-layer="401" to-port="0" />
		<edge from-layer="401" from-port="1" to-layer="402" to-port="0" />
		<edge from-layer="402" from-port="1" to-layer="403" to-port="1" />
		<edge from-layer="403" from-port="2" to-layer="404" to-port="0" />
		<edge from-layer="404" from-port="1" to-layer="405" to-port="0" />
		<edge from-layer="404" from-port="1" to-layer="411" to-port="0" />
		<edge from-layer="405" from-port="1" to-layer="406" to-port="1" />
		<edge from-layer="406" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="407" from-port="0" to-layer="408" to-port="1" />
		<edge from-layer="408" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="412" to-port="0" />
		<edge from-layer="411" from-port="1" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="414" to-port="0" />
		<edge from-layer="414" from-port="1" to-layer="417" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="416" to-port="1" />
		<edge from-layer="416" from-port="2" to-layer="417" to-port="1" />
		<edge from-layer="417" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="418" from-port="0" to-layer="419" to-port="1" />
		<edge from-layer="419" from-port="2" to-layer="426" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="421" to-port="1" />
		<edge from-layer="421" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="422" from-port="0" to-layer="423" to-port="1" />
		<edge from-layer="423" from-port="2" to-layer="425" to-port="1" />
		<edge from-layer="424" from-port="0" to-layer="425" to-port="2" />
		<edge from-layer="425" from-port="3" to-layer="426" to-port="1" />
		<edge from-layer="426" from-port="2" to-layer="435" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="428" to-port="0" />
		<edge from-layer="428" from-port="1" to-layer="431" to-port="0" />
		<edge from-layer="429" from-port="0" to-layer="430" to-port="0" />
		<edge from-layer="430" from-port="1" to-layer="431" to-port="1" />
		<edge from-layer="431" from-port="2" to-layer="433" to-port="0" />
		<edge from-layer="432" from-port="0" to-layer="433" to-port="1" />
		<edge from-layer="433" from-port="2" to-layer="434" to-port="0" />
		<edge from-layer="434" from-port="1" to-layer="435" to-port="1" />
		<edge from-layer="435" from-port="2" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="1" />
		<edge from-layer="438" from-port="2" to-layer="439" to-port="1" />
		<edge from-layer="439" from-port="2" to-layer="481" to-port="0" />
		<edge from-layer="439" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="440" from-port="0" to-layer="478" to-port="0" />
		<edge from-layer="441" from-port="0" to-layer="460" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="445" to-port="0" />
		<edge from-layer="443" from-port="0" to-layer="445" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="445" to-port="2" />
		<edge from-layer="445" from-port="3" to-layer="446" to-port="1" />
		<edge from-layer="446" from-port="2" to-layer="448" to-port="0" />
		<edge from-layer="447" from-port="0" to-layer="448" to-port="1" />
		<edge from-layer="448" from-port="2" to-layer="450" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="459" to-port="0" />
		<edge from-layer="451" from-port="0" to-layer="452" to-port="0" />
		<edge from-layer="452" from-port="1" to-layer="455" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="454" to-port="0" />
		<edge from-layer="454" from-port="1" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="457" to-port="0" />
		<edge from-layer="456" from-port="0" to-layer="457" to-port="1" />
		<edge from-layer="457" from-port="2" to-layer="458" to-port="0" />
		<edge from-layer="458" from-port="1" to-layer="459" to-port="1" />
		<edge from-layer="459" from-port="2" to-layer="460" to-port="1" />
		<edge from-layer="460" from-port="2" to-layer="466" to-port="0" />
		<edge from-layer="460" from-port="2" to-layer="462" to-port="0" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="1" />
		<edge from-layer="462" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="463" from-port="1" to-layer="465" to-port="0" />
		<edge from-layer="464" from-port="0" to-layer="465" to-port="1" />
		<edge from-layer="465" from-port="2" to-layer="466" to-port="1" />
		<edge from-layer="466" from-port="2" to-layer="468" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="468" to-port="1" />
		<edge from-layer="468" from-port="2" to-layer="477" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="470" to-port="0" />
		<edge from-layer="470" from-port="1" to-layer="473" to-port="0" />
		<edge from-layer="471" from-port="0" to-layer="472" to-port="0" />
		<edge from-layer="472" from-port="1" to-layer="473" to-port="1" />
		<edge from-layer="473" from-port="2" to-layer="475" to-port="0" />
		<edge from-layer="474" from-port="0" to-layer="475" to-port="1" />
		<edge from-layer="475" from-port="2" to-layer="476" to-port="0" />
		<edge from-layer="476" from-port="1" to-layer="477" to-port="1" />
		<edge from-layer="477" from-port="2" to-layer="478" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="480" to-port="0" />
		<edge from-layer="479" from-port="0" to-layer="480" to-port="1" />
		<edge from-layer="480" from-port="2" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="488" to-port="0" />
		<edge from-layer="481" from-port="2" to-layer="574" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="571" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="502" to-port="0" />
		<edge from-layer="484" from-port="0" to-layer="487" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="487" to-port="1" />
		<edge from-layer="486" from-port="0" to-layer="487" to-port="2" />
		<edge from-layer="487" from-port="3" to-layer="488" to-port="1" />
		<edge from-layer="488" from-port="2" to-layer="490" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="492" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="509" to-port="0" />
		<edge from-layer="492" from-port="2" to-layer="503" to-port="0" />
		<edge from-layer="492" from-port="2" to-layer="501" to-port="0" />
		<edge from-layer="493" from-port="0" to-layer="494" to-port="0" />
		<edge from-layer="494" from-port="1" to-layer="497" to-port="0" />
		<edge from-layer="495" from-port="0" to-layer="496" to-port="0" />
		<edge from-layer="496" from-port="1" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="499" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="2" to-layer="500" to-port="0" />
		<edge from-layer="500" from-port="1" to-layer="501" to-port="1" />
		<edge from-layer="501" from-port="2" to-layer="502" to-port="1" />
		<edge from-layer="502" from-port="2" to-layer="519" to-port="0" />
		<edge from-layer="503" from-port="1" to-layer="506" to-port="0" />
		<edge from-layer="504" from-port="0" to-layer="506" to-port="1" />
		<edge from-layer="505" from-port="0" to-layer="506" to-port="2" />
		<edge from-layer="506" from-port="3" to-layer="508" to-port="0" />
		<edge from-layer="506" from-port="3" to-layer="556" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="518" to-port="0" />
		<edge from-layer="509" from-port="1" to-layer="512" to-port="0" />
		<edge from-layer="510" from-port="0" to-layer="512" to-port="1" />
		<edge from-layer="511" from-port="0" to-layer="512" to-port="2" />
		<edge from-layer="512" from-port="3" to-layer="558" to-port="0" />
		<edge from-layer="512" from-port="3" to-layer="514" to-port="0" />
		<edge from-layer="513" from-port="0" to-layer="514" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="518" to-port="1" />
		<edge from-layer="515" from-port="0" to-layer="518" to-port="2" />
		<edge from-layer="516" from-port="0" to-layer="518" to-port="3" />
		<edge from-layer="517" from-port="0" to-layer="518" to-port="4" />
		<edge from-layer="518" from-port="5" to-layer="519" to-port="1" />
		<edge from-layer="519" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="520" from-port="0" to-layer="521" to-port="1" />
		<edge from-layer="521" from-port="2" to-layer="524" to-port="0" />
		<edge from-layer="522" from-port="0" to-layer="524" to-port="1" />
		<edge from-layer="523" from-port="0" to-layer="524" to-port="2" />
		<edge from-layer="524" from-port="3" to-layer="526" to-port="0" />
		<edge from-layer="524" from-port="4" to-layer="543" to-port="0" />
		<edge from-layer="524" from-port="5" to-layer="551" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="528" to-port="0" />
		<edge from-layer="526" from-port="2" to-layer="541" to-port="0" />
		<edge from-layer="527" from-port="0" to-layer="538" to-port="0" />
		<edge from-layer="528" from-port="1" to-layer="535" to-port="0" />
		<edge from-layer="529" from-port="0" to-layer="535" to-port="1" />
		<edge from-layer="529" from-port="0" to-layer="532" to-port="0" />
		<edge from-layer="530" from-port="0" to-layer="535" to-port="2" />
		<edge from-layer="531" from-port="0" to-layer="533" to-port="0" />
		<edge from-layer="532" from-port="1" to-layer="533" to-port="1" />
		<edge from-layer="533" from-port="2" to-layer="535" to-port="3" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="4" />
		<edge from-layer="535" from-port="5" to-layer="536" to-port="0" />
		<edge from-layer="536" from-port="1" to-layer="537" to-port="0" />
		<edge from-layer="537" from-port="1" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="539" to-port="0" />
		<edge from-layer="539" from-port="1" to-layer="546" to-port="0" />
		<edge from-layer="539" from-port="1" to-layer="540" to-port="0" />
		<edge from-layer="540" from-port="1" to-layer="541" to-port="1" />
		<edge from-layer="541" from-port="2" to-layer="548" to-port="0" />
		<edge from-layer="542" from-port="0" to-layer="543" to-port="1" />
		<edge from-layer="543" from-port="2" to-layer="545" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="545" to-port="1" />
		<edge from-layer="545" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="546" from-port="1" to-layer="547" to-port="1" />
		<edge from-layer="547" from-port="2" to-layer="548" to-port="1" />
		<edge from-layer="548" from-port="2" to-layer="549" to-port="0" />
		<edge from-layer="549" from-port="1" to-layer="552" to-port="0" />
		<edge from-layer="550" from-port="0" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="552" to-port="1" />
		<edge from-layer="552" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="553" from-port="0" to-layer="554" to-port="1" />
		<edge from-layer="554" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="555" from-port="0" to-layer="556" to-port="1" />
		<edge from-layer="556" from-port="2" to-layer="560" to-port="0" />
		<edge from-layer="557" from-port="0" to-layer="558" to-port="1" />
		<edge from-layer="558" from-port="2" to-layer="560" to-port="1" />
		<edge from-layer="559" from-port="0" to-layer="560" to-port="2" />
		<edge from-layer="560" from-port="3" to-layer="561" to-port="1" />
		<edge from-layer="561" from-port="2" to-layer="570" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="563" to-port="0" />
		<edge from-layer="563" from-port="1" to-layer="566" to-port="0" />
		<edge from-layer="564" from-port="0" to-layer="565" to-port="0" />
		<edge from-layer="565" from-port="1" to-layer="566" to-port="1" />
		<edge from-layer="566" from-port="2" to-layer="568" to-port="0" />
		<edge from-layer="567" from-port="0" to-layer="568" to-port="1" />
		<edge from-layer="568" from-port="2" to-layer="569" to-port="0" />
		<edge from-layer="569" from-port="1" to-layer="570" to-port="1" />
		<edge from-layer="570" from-port="2" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="573" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="573" to-port="1" />
		<edge from-layer="573" from-port="2" to-layer="574" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="616" to-port="0" />
		<edge from-layer="574" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="575" from-port="0" to-layer="613" to-port="0" />
		<edge from-layer="576" from-port="0" to-layer="595" to-port="0" />
		<edge from-layer="577" from-port="0" to-layer="580" to-port="0" />
		<edge from-layer="578" from-port="0" to-layer="580" to-port="1" />
		<edge from-layer="579" from-port="0" to-layer="580" to-port="2" />
		<edge from-layer="580" from-port="3" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="583" from-port="2" to-layer="585" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="585" to-port="1" />
		<edge from-layer="585" from-port="2" to-layer="594" to-port="0" />
		<edge from-layer="586" from-port="0" to-layer="587" to-port="0" />
		<edge from-layer="587" from-port="1" to-layer="590" to-port="0" />
		<edge from-layer="588" from-port="0" to-layer="589" to-port="0" />
		<edge from-layer="589" from-port="1" to-layer="590" to-port="1" />
		<edge from-layer="590" from-port="2" to-layer="592" to-port="0" />
		<edge from-layer="591" from-port="0" to-layer="592" to-port="1" />
		<edge from-layer="592" from-port="2" to-layer="593" to-port="0" />
		<edge from-layer="593" from-port="1" to-layer="594" to-port="1" />
		<edge from-layer="594" from-port="2" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="595" from-port="2" to-layer="601" to-port="0" />
		<edge from-layer="596" from-port="0" to-layer="597" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="598" to-port="0" />
		<edge from-layer="598" from-port="1" to-layer="600" to-port="0" />
		<edge from-layer="599" from-port="0" to-layer="600" to-port="1" />
		<edge from-layer="600" from-port="2" to-layer="601" to-port="1" />
		<edge from-layer="601" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="602" from-port="0" to-layer="603" to-port="1" />
		<edge from-layer="603" from-port="2" to-layer="612" to-port="0" />
		<edge from-layer="604" from-port="0" to-layer="605" to-port="0" />
		<edge from-layer="605" from-port="1" to-layer="608" to-port="0" />
		<edge from-layer="606" from-port="0" to-layer="607" to-port="0" />
		<edge from-layer="607" from-port="1" to-layer="608" to-port="1" />
		<edge from-layer="608" from-port="2" to-layer="610" to-port="0" />
		<edge from-layer="609" from-port="0" to-layer="610" to-port="1" />
		<edge from-layer="610" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="611" from-port="1" to-layer="612" to-port="1" />
		<edge from-layer="612" from-port="2" to-layer="613" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="615" to-port="0" />
		<edge from-layer="614" from-port="0" to-layer="615" to-port="1" />
		<edge from-layer="615" from-port="2" to-layer="616" to-port="1" />
		<edge from-layer="616" from-port="2" to-layer="623" to-port="0" />
		<edge from-layer="616" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="617" from-port="0" to-layer="706" to-port="0" />
		<edge from-layer="618" from-port="0" to-layer="637" to-port="0" />
		<edge from-layer="619" from-port="0" to-layer="622" to-port="0" />
		<edge from-layer="620" from-port="0" to-layer="622" to-port="1" />
		<edge from-layer="621" from-port="0" to-layer="622" to-port="2" />
		<edge from-layer="622" from-port="3" to-layer="623" to-port="1" />
		<edge from-layer="623" from-port="2" to-layer="625" to-port="0" />
		<edge from-layer="624" from-port="0" to-layer="625" to-port="1" />
		<edge from-layer="625" from-port="2" to-layer="627" to-port="0" />
		<edge from-layer="626" from-port="0" to-layer="627" to-port="1" />
		<edge from-layer="627" from-port="2" to-layer="644" to-port="0" />
		<edge from-layer="627" from-port="2" to-layer="638" to-port="0" />
		<edge from-layer="627" from-port="2" to-layer="636" to-port="0" />
		<edge from-layer="628" from-port="0" to-layer="629" to-port="0" />
		<edge from-layer="629" from-port="1" to-layer="632" to-port="0" />
		<edge from-layer="630" from-port="0" to-layer="631" to-port="0" />
		<edge from-layer="631" from-port="1" to-layer="632" to-port="1" />
		<edge from-layer="632" from-port="2" to-layer="634" to-port="0" />
		<edge from-layer="633" from-port="0" to-layer="634" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="635" to-port="0" />
		<edge from-layer="635" from-port="1" to-layer="636" to-port="1" />
		<edge from-layer="636" from-port="2" to-layer="637" to-port="1" />
		<edge from-layer="637" from-port="2" to-layer="654" to-port="0" />
		<edge from-layer="638" from-port="1" to-layer="641" to-port="0" />
		<edge from-layer="639" from-port="0" to-layer="641" to-port="1" />
		<edge from-layer="640" from-port="0" to-layer="641" to-port="2" />
		<edge from-layer="641" from-port="3" to-layer="643" to-port="0" />
		<edge from-layer="641" from-port="3" to-layer="691" to-port="0" />
		<edge from-layer="642" from-port="0" to-layer="643" to-port="1" />
		<edge from-layer="643" from-port="2" to-layer="653" to-port="0" />
		<edge from-layer="644" from-port="1" to-layer="647" to-port="0" />
		<edge from-layer="645" from-port="0" to-layer="647" to-port="1" />
		<edge from-layer="646" from-port="0" to-layer="647" to-port="2" />
		<edge from-layer="647" from-port="3" to-layer="693" to-port="0" />
		<edge from-layer="647" from-port="3" to-layer="649" to-port="0" />
		<edge from-layer="648" from-port="0" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="653" to-port="1" />
		<edge from-layer="650" from-port="0" to-layer="653" to-port="2" />
		<edge from-layer="651" from-port="0" to-layer="653" to-port="3" />
		<edge from-layer="652" from-port="0" to-layer="653" to-port="4" />
		<edge from-layer="653" from-port="5" to-layer="654" to-port="1" />
		<edge from-layer="654" from-port="2" to-layer="656" to-port="0" />
		<edge from-layer="655" from-port="0" to-layer="656" to-port="1" />
		<edge from-layer="656" from-port="2" to-layer="659" to-port="0" />
		<edge from-layer="657" from-port="0" to-layer="659" to-port="1" />
		<edge from-layer="658" from-port="0" to-layer="659" to-port="2" />
		<edge from-layer="659" from-port="5" to-layer="686" to-port="0" />
		<edge from-layer="659" from-port="4" to-layer="678" to-port="0" />
		<edge from-layer="659" from-port="3" to-layer="661" to-port="0" />
		<edge from-layer="660" from-port="0" to-layer="661" to-port="1" />
		<edge from-layer="661" from-port="2" to-layer="676" to-port="0" />
		<edge from-layer="661" from-port="2" to-layer="663" to-port="0" />
		<edge from-layer="662" from-port="0" to-layer="673" to-port="0" />
		<edge from-layer="663" from-port="1" to-layer="670" to-port="0" />
		<edge from-layer="664" from-port="0" to-layer="670" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="667" to-port="0" />
		<edge from-layer="665" from-port="0" to-layer="670" to-port="2" />
		<edge from-layer="666" from-port="0" to-layer="668" to-port="0" />
		<edge from-layer="667" from-port="1" to-layer="668" to-port="1" />
		<edge from-layer="668" from-port="2" to-layer="670" to-port="3" />
		<edge from-layer="669" from-port="0" to-layer="670" to-port="4" />
		<edge from-layer="670" from-port="5" to-layer="671" to-port="0" />
		<edge from-layer="671" from-port="1" to-layer="672" to-port="0" />
		<edge from-layer="672" from-port="1" to-layer="673" to-port="1" />
		<edge from-layer="673" from-port="2" to-layer="674" to-port="0" />
		<edge from-layer="674" from-port="1" to-layer="681" to-port="0" />
		<edge from-layer="674" from-port="1" to-layer="675" to-port="0" />
		<edge from-layer="675" from-port="1" to-layer="676" to-port="1" />
		<edge from-layer="676" from-port="2" to-layer="683" to-port="0" />
		<edge from-layer="677" from-port="0" to-layer="678" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="680" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="680" to-port="1" />
		<edge from-layer="680" from-port="2" to-layer="682" to-port="0" />
		<edge from-layer="681" from-port="1" to-layer="682" to-port="1" />
		<edge from-layer="682" from-port="2" to-layer="683" to-port="1" />
		<edge from-layer="683" from-port="2" to-layer="684" to-port="0" />
		<edge from-layer="684" from-port="1" to-layer="687" to-port="0" />
		<edge from-layer="685" from-port="0" to-layer="686" to-port="1" />
		<edge from-layer="686" from-port="2" to-layer="687" to-port="1" />
		<edge from-layer="687" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="688" from-port="0" to-layer="689" to-port="1" />
		<edge from-layer="689" from-port="2" to-layer="696" to-port="0" />
		<edge from-layer="690" from-port="0" to-layer="691" to-port="1" />
		<edge from-layer="691" from-port="2" to-layer="695" to-port="0" />
		<edge from-layer="692" from-port="0" to-layer="693" to-port="1" />
		<edge from-layer="693" from-port="2" to-layer="695" to-port="1" />
		<edge from-layer="694" from-port="0" to-layer="695" to-port="2" />
		<edge from-layer="695" from-port="3" to-layer="696" to-port="1" />
		<edge from-layer="696" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="697" from-port="0" to-layer="698" to-port="0" />
		<edge from-layer="698" from-port="1" to-layer="701" to-port="0" />
		<edge from-layer="699" from-port="0" to-layer="700" to-port="0" />
		<edge from-layer="700" from-port="1" to-layer="701" to-port="1" />
		<edge from-layer="701" from-port="2" to-layer="703" to-port="0" />
		<edge from-layer="702" from-port="0" to-layer="703" to-port="1" />
		<edge from-layer="703" from-port="2" to-layer="704" to-port="0" />
		<edge from-layer="704" from-port="1" to-layer="705" to-port="1" />
		<edge from-layer="705" from-port="2" to-layer="706" to-port="1" />
		<edge from-layer="706" from-port="2" to-layer="708" to-port="0" />
		<edge from-layer="707" from-port="0" to-layer="708" to-port="1" />
		<edge from-layer="708" from-port="2" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="716" to-port="0" />
		<edge from-layer="709" from-port="2" to-layer="751" to-port="0" />
		<edge from-layer="710" from-port="0" to-layer="748" to-port="0" />
		<edge from-layer="711" from-port="0" to-layer="730" to-port="0" />
		<edge from-layer="712" from-port="0" to-layer="715" to-port="0" />
		<edge from-layer="713" from-port="0" to-layer="715" to-port="1" />
		<edge from-layer="714" from-port="0" to-layer="715" to-port="2" />
		<edge from-layer="715" from-port="3" to-layer="716" to-port="1" />
		<edge from-layer="716" from-port="2" to-layer="718" to-port="0" />
		<edge from-layer="717" from-port="0" to-layer="718" to-port="1" />
		<edge from-layer="718" from-port="2" to-layer="720" to-port="0" />
		<edge from-layer="719" from-port="0" to-layer="720" to-port="1" />
		<edge from-layer="720" from-port="2" to-layer="729" to-port="0" />
		<edge from-layer="721" from-port="0" to-layer="722" to-port="0" />
		<edge from-layer="722" from-port="1" to-layer="725" to-port="0" />
		<edge from-layer="723" from-port="0" to-layer="724" to-port="0" />
		<edge from-layer="724" from-port="1" to-layer="725" to-port="1" />
		<edge from-layer="725" from-port="2" to-layer="727" to-port="0" />
		<edge from-layer="726" from-port="0" to-layer="727" to-port="1" />
		<edge from-layer="727" from-port="2" to-layer="728" to-port="0" />
		<edge from-layer="728" from-port="1" to-layer="729" to-port="1" />
		<edge from-layer="729" from-port="2" to-layer="730" to-port="1" />
		<edge from-layer="730" from-port="2" to-layer="732" to-port="0" />
		<edge from-layer="730" from-port="2" to-layer="736" to-port="0" />
		<edge from-layer="731" from-port="0" to-layer="732" to-port="1" />
		<edge from-layer="732" from-port="2" to-layer="733" to-port="0" />
		<edge from-layer="733" from-port="1" to-layer="735" to-port="0" />
		<edge from-layer="734" from-port="0" to-layer="735" to-port="1" />
		<edge from-layer="735" from-port="2" to-layer="736" to-port="1" />
		<edge from-layer="736" from-port="2" to-layer="738" to-port="0" />
		<edge from-layer="737" from-port="0" to-layer="738" to-port="1" />
		<edge from-layer="738" from-port="2" to-layer="747" to-port="0" />
		<edge from-layer="739" from-port="0" to-layer="740" to-port="0" />
		<edge from-layer="740" from-port="1" to-layer="743" to-port="0" />
		<edge from-layer="741" from-port="0" to-layer="742" to-port="0" />
		<edge from-layer="742" from-port="1" to-layer="743" to-port="1" />
		<edge from-layer="743" from-port="2" to-layer="745" to-port="0" />
		<edge from-layer="744" from-port="0" to-layer="745" to-port="1" />
		<edge from-layer="745" from-port="2" to-layer="746" to-port="0" />
		<edge from-layer="746" from-port="1" to-layer="747" to-port="1" />
		<edge from-layer="747" from-port="2" to-layer="748" to-port="1" />
		<edge from-layer="748" from-port="2" to-layer="750" to-port="0" />
		<edge from-layer="749" from-port="0" to-layer="750" to-port="1" />
		<edge from-layer="750" from-port="2" to-layer="751" to-port="1" />
		<edge from-layer="751" from-port="2" to-layer="758" to-port="0" />
		<edge from-layer="751" from-port="2" to-layer="844" to-port="0" />
		<edge from-layer="752" from-port="0" to-layer="841" to-port="0" />
		<edge from-layer="753" from-port="0" to-layer="772" to-port="0" />
		<edge from-layer="754" from-port="0" to-layer="757" to-port="0" />
		<edge from-layer="755" from-port="0" to-layer="757" to-port="1" />
		<edge from-layer="756" from-port="0" to-layer="757" to-port="2" />
		<edge from-layer="757" from-port="3" to-layer="758" to-port="1" />
		<edge from-layer="758" from-port="2" to-layer="760" to-port="0" />
		<edge from-layer="759" from-port="0" to-layer="760" to-port="1" />
		<edge from-layer="760" from-port="2" to-layer="762" to-port="0" />
		<edge from-layer="761" from-port="0" to-layer="762" to-port="1" />
		<edge from-layer="762" from-port="2" to-layer="773" to-port="0" />
		<edge from-layer="762" from-port="2" to-layer="779" to-port="0" />
		<edge from-layer="762" from-port="2" to-layer="771" to-port="0" />
		<edge from-layer="763" from-port="0" to-layer="764" to-port="0" />
		<edge from-layer="764" from-port="1" to-layer="767" to-port="0" />
		<edge from-layer="765" from-port="0" to-layer="766" to-port="0" />
		<edge from-layer="766" from-port="1" to-layer="767" to-port="1" />
		<edge from-layer="767" from-port="2" to-layer="769" to-port="0" />
		<edge from-layer="768" from-port="0" to-layer="769" to-port="1" />
		<edge from-layer="769" from-port="2" to-layer="770" to-port="0" />
		<edge from-layer="770" from-port="1" to-layer="771" to-port="1" />
		<edge from-layer="771" from-port="2" to-layer="772" to-port="1" />
		<edge from-layer="772" from-port="2" to-layer="789" to-port="0" />
		<edge from-layer="773" from-port="1" to-layer="776" to-port="0" />
		<edge from-layer="774" from-port="0" to-layer="776" to-port="1" />
		<edge from-layer="775" from-port="0" to-layer="776" to-port="2" />
		<edge from-layer="776" from-port="3" to-layer="826" to-port="0" />
		<edge from-layer="776" from-port="3" to-layer="778" to-port="0" />
		<edge from-layer="777" from-port="0" to-layer="778" to-port="1" />
		<edge from-layer="778" from-port="2" to-layer="788" to-port="0" />
		<edge from-layer="779" from-port="1" to-layer="782" to-port="0" />
		<edge from-layer="780" from-port="0" to-layer="782" to-port="1" />
		<edge from-layer="781" from-port="0" to-layer="782" to-port="2" />
		<edge from-layer="782" from-port="3" to-layer="784" to-port="0" />
		<edge from-layer="782" from-port="3" to-layer="828" to-port="0" />
		<edge from-layer="783" from-port="0" to-layer="784" to-port="1" />
		<edge from-layer="784" from-port="2" to-layer="788" to-port="1" />
		<edge from-layer="785" from-port="0" to-layer="788" to-port="2" />
		<edge from-layer="786" from-port="0" to-layer="788" to-port="3" />
		<edge from-layer="787" from-port="0" to-layer="788" to-port="4" />
		<edge from-layer="788" from-port="5" to-layer="789" to-port="1" />
		<edge from-layer="789" from-port="2" to-layer="791" to-port="0" />
		<edge from-layer="790" from-port="0" to-layer="791" to-port="1" />
		<edge from-layer="791" from-port="2" to-layer="794" to-port="0" />
		<edge from-layer="792" from-port="0" to-layer="794" to-port="1" />
		<edge from-layer="793" from-port="0" to-layer="794" to-port="2" />
		<edge from-layer="794" from-port="5" to-layer="821" to-port="0" />
		<edge from-layer="794" from-port="4" to-layer="813" to-port="0" />
		<edge from-layer="794" from-port="3" to-layer="796" to-port="0" />
		<edge from-layer="795" from-port="0" to-layer="796" to-port="1" />
		<edge from-layer="796" from-port="2" to-layer="811" to-port="0" />
		<edge from-layer="796" from-port="2" to-layer="798" to-port="0" />
		<edge from-layer="797" from-port="0" to-layer="808" to-port="0" />
		<edge from-layer="798" from-port="1" to-layer="805" to-port="0" />
		<edge from-layer="799" from-port="0" to-layer="805" to-port="1" />
		<edge from-layer="799" from-port="0" to-layer="802" to-port="0" />
		<edge from-layer="800" from-port="0" to-layer="805" to-port="2" />
		<edge from-layer="801" from-port="0" to-layer="803" to-port="0" />
		<edge from-layer="802" from-port="1" to-layer="803" to-port="1" />
		<edge from-layer="803" from-port="2" to-layer="805" to-port="3" />
		<edge from-layer="804" from-port="0" to-layer="805" to-port="4" />
		<edge from-layer="805" from-port="5" to-layer="806" to-port="0" />
		<edge from-layer="806" from-port="1" to-layer="807" to-port="0" />
		<edge from-layer="807" from-port="1" to-layer="808" to-port="1" />
		<edge from-layer="808" from-port="2" to-layer="809" to-port="0" />
		<edge from-layer="809" from-port="1" to-layer="810" to-port="0" />
		<edge from-layer="809" from-port="1" to-layer="816" to-port="0" />
		<edge from-layer="810" from-port="1" to-layer="811" to-port="1" />
		<edge from-layer="811" from-port="2" to-layer="818" to-port="0" />
		<edge from-layer="812" from-port="0" to-layer="813" to-port="1" />
		<edge from-layer="813" from-port="2" to-layer="815" to-port="0" />
		<edge from-layer="814" from-port="0" to-layer="815" to-port="1" />
		<edge from-layer="815" from-port="2" to-layer="817" to-port="0" />
		<edge from-layer="816" from-port="1" to-layer="817" to-port="1" />
		<edge from-layer="817" from-port="2" to-layer="818" to-port="1" />
		<edge from-layer="818" from-port="2" to-layer="819" to-port="0" />
		<edge from-layer="819" from-port="1" to-layer="822" to-port="0" />
		<edge from-layer="820" from-port="0" to-layer="821" to-port="1" />
		<edge from-layer="821" from-port="2" to-layer="822" to-port="1" />
		<edge from-layer="822" from-port="2" to-layer="824" to-port="0" />
		<edge from-layer="823" from-port="0" to-layer="824" to-port="1" />
		<edge from-layer="824" from-port="2" to-layer="831" to-port="0" />
		<edge from-layer="825" from-port="0" to-layer="826" to-port="1" />
		<edge from-layer="826" from-port="2" to-layer="830" to-port="0" />
		<edge from-layer="827" from-port="0" to-layer="828" to-port="1" />
		<edge from-layer="828" from-port="2" to-layer="830" to-port="1" />
		<edge from-layer="829" from-port="0" to-layer="830" to-port="2" />
		<edge from-layer="830" from-port="3" to-layer="831" to-port="1" />
		<edge from-layer="831" from-port="2" to-layer="840" to-port="0" />
		<edge from-layer="832" from-port="0" to-layer="833" to-port="0" />
		<edge from-layer="833" from-port="1" to-layer="836" to-port="0" />
		<edge from-layer="834" from-port="0" to-layer="835" to-port="0" />
		<edge from-layer="835" from-port="1" to-layer="836" to-port="1" />
		<edge from-layer="836" from-port="2" to-layer="838" to-port="0" />
		<edge from-layer="837" from-port="0" to-layer="838" to-port="1" />
		<edge from-layer="838" from-port="2" to-layer="839" to-port="0" />
		<edge from-layer="839" from-port="1" to-layer="840" to-port="1" />
		<edge from-layer="840" from-port="2" to-layer="841" to-port="1" />
		<edge from-layer="841" from-port="2" to-layer="843" to-port="0" />
		<edge from-layer="842" from-port="0" to-layer="843" to-port="1" />
		<edge from-layer="843" from-port="2" to-layer="844" to-port="1" />
		<edge from-layer="844" from-port="2" to-layer="851" to-port="0" />
		<edge from-layer="844" from-port="2" to-layer="886" to-port="0" />
		<edge from-layer="845" from-port="0" to-layer="883" to-port="0" />
		<edge from-layer="846" from-port="0" to-layer="865" to-port="0" />
		<edge from-layer="847" from-port="0" to-layer="850" to-port="0" />
		<edge from-layer="848" from-port="0" to-layer="850" to-port="1" />
		<edge from-layer="849" from-port="0" to-layer="850" to-port="2" />
		<edge from-layer="850" from-port="3" to-layer="851" to-port="1" />
		<edge from-layer="851" from-port="2" to-layer="853" to-port="0" />
		<edge from-layer="852" from-port="0" to-layer="853" to-port="1" />
		<edge from-layer="853" from-port="2" to-layer="855" to-port="0" />
		<edge from-layer="854" from-port="0" to-layer="855" to-port="1" />
		<edge from-layer="855" from-port="2" to-layer="864" to-port="0" />
		<edge from-layer="856" from-port="0" to-layer="857" to-port="0" />
		<edge from-layer="857" from-port="1" to-layer="860" to-port="0" />
		<edge from-layer="858" from-port="0" to-layer="859" to-port="0" />
		<edge from-layer="859" from-port="1" to-layer="860" to-port="1" />
		<edge from-layer="860" from-port="2" to-layer="862" to-port="0" />
		<edge from-layer="861" from-port="0" to-layer="862" to-port="1" />
		<edge from-layer="862" from-port="2" to-layer="863" to-port="0" />
		<edge from-layer="863" from-port="1" to-layer="864" to-port="1" />
		<edge from-layer="864" from-port="2" to-layer="865" to-port="1" />
		<edge from-layer="865" from-port="2" to-layer="867" to-port="0" />
		<edge from-layer="865" from-port="2" to-layer="871" to-port="0" />
		<edge from-layer="866" from-port="0" to-layer="867" to-port="1" />
		<edge from-layer="867" from-port="2" to-layer="868" to-port="0" />
		<edge from-layer="868" from-port="1" to-layer="870" to-port="0" />
		<edge from-layer="869" from-port="0" to-layer="870" to-port="1" />
		<edge from-layer="870" from-port="2" to-layer="871" to-port="1" />
		<edge from-layer="871" from-port="2" to-layer="873" to-port="0" />
		<edge from-layer="872" from-port="0" to-layer="873" to-port="1" />
		<edge from-layer="873" from-port="2" to-layer="882" to-port="0" />
		<edge from-layer="874" from-port="0" to-layer="875" to-port="0" />
		<edge from-layer="875" from-port="1" to-layer="878" to-port="0" />
		<edge from-layer="876" from-port="0" to-layer="877" to-port="0" />
		<edge from-layer="877" from-port="1" to-layer="878" to-port="1" />
		<edge from-layer="878" from-port="2" to-layer="880" to-port="0" />
		<edge from-layer="879" from-port="0" to-layer="880" to-port="1" />
		<edge from-layer="880" from-port="2" to-layer="881" to-port="0" />
		<edge from-layer="881" from-port="1" to-layer="882" to-port="1" />
		<edge from-layer="882" from-port="2" to-layer="883" to-port="1" />
		<edge from-layer="883" from-port="2" to-layer="885" to-port="0" />
		<edge from-layer="884" from-port="0" to-layer="885" to-port="1" />
		<edge from-layer="885" from-port="2" to-layer="886" to-port="1" />
		<edge from-layer="886" from-port="2" to-layer="979" to-port="0" />
		<edge from-layer="886" from-port="2" to-layer="893" to-port="0" />
		<edge from-layer="887" from-port="0" to-layer="976" to-port="0" />
		<edge from-layer="888" from-port="0" to-layer="907" to-port="0" />
		<edge from-layer="889" from-port="0" to-layer="892" to-port="0" />
		<edge from-layer="890" from-port="0" to-layer="892" to-port="1" />
		<edge from-layer="891" from-port="0" to-layer="892" to-port="2" />
		<edge from-layer="892" from-port="3" to-layer="893" to-port="1" />
		<edge from-layer="893" from-port="2" to-layer="895" to-port="0" />
		<edge from-layer="894" from-port="0" to-layer="895" to-port="1" />
		<edge from-layer="895" from-port="2" to-layer="897" to-port="0" />
		<edge from-layer="896" from-port="0" to-layer="897" to-port="1" />
		<edge from-layer="897" from-port="2" to-layer="908" to-port="0" />
		<edge from-layer="897" from-port="2" to-layer="906" to-port="0" />
		<edge from-layer="897" from-port="2" to-layer="914" to-port="0" />
		<edge from-layer="898" from-port="0" to-layer="899" to-port="0" />
		<edge from-layer="899" from-port="1" to-layer="902" to-port="0" />
		<edge from-layer="900" from-port="0" to-layer="901" to-port="0" />
		<edge from-layer="901" from-port="1" to-layer="902" to-port="1" />
		<edge from-layer="902" from-port="2" to-layer="904" to-port="0" />
		<edge from-layer="903" from-port="0" to-layer="904" to-port="1" />
		<edge from-layer="904" from-port="2" to-layer="905" to-port="0" />
		<edge from-layer="905" from-port="1" to-layer="906" to-port="1" />
		<edge from-layer="906" from-port="2" to-layer="907" to-port="1" />
		<edge from-layer="907" from-port="2" to-layer="924" to-port="0" />
		<edge from-layer="908" from-port="1" to-layer="911" to-port="0" />
		<edge from-layer="909" from-port="0" to-layer="911" to-port="1" />
		<edge from-layer="910" from-port="0" to-layer="911" to-port="2" />
		<edge from-layer="911" from-port="3" to-layer="913" to-port="0" />
		<edge from-layer="911" from-port="3" to-layer="961" to-port="0" />
		<edge from-layer="912" from-port="0" to-layer="913" to-port="1" />
		<edge from-layer="913" from-port="2" to-layer="923" to-port="0" />
		<edge from-layer="914" from-port="1" to-layer="917" to-port="0" />
		<edge from-layer="915" from-port="0" to-layer="917" to-port="1" />
		<edge from-layer="916" from-port="0" to-layer="917" to-port="2" />
		<edge from-layer="917" from-port="3" to-layer="963" to-port="0" />
		<edge from-layer="917" from-port="3" to-layer="919" to-port="0" />
		<edge from-layer="918" from-port="0" to-layer="919" to-port="1" />
		<edge from-layer="919" from-port="2" to-layer="923" to-port="1" />
		<edge from-layer="920" from-port="0" to-layer="923" to-port="2" />
		<edge from-layer="921" from-port="0" to-layer="923" to-port="3" />
		<edge from-layer="922" from-port="0" to-layer="923" to-port="4" />
		<edge from-layer="923" from-port="5" to-layer="924" to-port="1" />
		<edge from-layer="924" from-port="2" to-layer="926" to-port="0" />
		<edge from-layer="925" from-port="0" to-layer="926" to-port="1" />
		<edge from-layer="926" from-port="2" to-layer="929" to-port="0" />
		<edge from-layer="927" from-port="0" to-layer="929" to-port="1" />
		<edge from-layer="928" from-port="0" to-layer="929" to-port="2" />
		<edge from-layer="929" from-port="4" to-layer="948" to-port="0" />
		<edge from-layer="929" from-port="5" to-layer="956" to-port="0" />
		<edge from-layer="929" from-port="3" to-layer="931" to-port="0" />
		<edge from-layer="930" from-port="0" to-layer="931" to-port="1" />
		<edge from-layer="931" from-port="2" to-layer="946" to-port="0" />
		<edge from-layer="931" from-port="2" to-layer="933" to-port="0" />
		<edge from-layer="932" from-port="0" to-layer="943" to-port="0" />
		<edge from-layer="933" from-port="1" to-layer="940" to-port="0" />
		<edge from-layer="934" from-port="0" to-layer="940" to-port="1" />
		<edge from-layer="934" from-port="0" to-layer="937" to-port="0" />
		<edge from-layer="935" from-port="0" to-layer="940" to-port="2" />
		<edge from-layer="936" from-port="0" to-layer="938" to-port="0" />
		<edge from-layer="937" from-port="1" to-layer="938" to-port="1" />
		<edge from-layer="938" from-port="2" to-layer="940" to-port="3" />
		<edge from-layer="939" from-port="0" to-layer="940" to-port="4" />
		<edge from-layer="940" from-port="5" to-layer="941" to-port="0" />
		<edge from-layer="941" from-port="1" to-layer="942" to-port="0" />
		<edge from-layer="942" from-port="1" to-layer="943" to-port="1" />
		<edge from-layer="943" from-port="2" to-layer="944" to-port="0" />
		<edge from-layer="944" from-port="1" to-layer="951" to-port="0" />
		<edge from-layer="944" from-port="1" to-layer="945" to-port="0" />
		<edge from-layer="945" from-port="1" to-layer="946" to-port="1" />
		<edge from-layer="946" from-port="2" to-layer="953" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="948" to-port="1" />
		<edge from-layer="948" from-port="2" to-layer="950" to-port="0" />
		<edge from-layer="949" from-port="0" to-layer="950" to-port="1" />
		<edge from-layer="950" from-port="2" to-layer="952" to-port="0" />
		<edge from-layer="951" from-port="1" to-layer="952" to-port="1" />
		<edge from-layer="952" from-port="2" to-layer="953" to-port="1" />
		<edge from-layer="953" from-port="2" to-layer="954" to-port="0" />
		<edge from-layer="954" from-port="1" to-layer="957" to-port="0" />
		<edge from-layer="955" from-port="0" to-layer="956" to-port="1" />
		<edge from-layer="956" from-port="2" to-layer="957" to-port="1" />
		<edge from-layer="957" from-port="2" to-layer="959" to-port="0" />
		<edge from-layer="958" from-port="0" to-layer="959" to-port="1" />
		<edge from-layer="959" from-port="2" to-layer="966" to-port="0" />
		<edge from-layer="960" from-port="0" to-layer="961" to-port="1" />
		<edge from-layer="961" from-port="2" to-layer="965" to-port="0" />
		<edge from-layer="962" from-port="0" to-layer="963" to-port="1" />
		<edge from-layer="963" from-port="2" to-layer="965" to-port="1" />
		<edge from-layer="964" from-port="0" to-layer="965" to-port="2" />
		<edge from-layer="965" from-port="3" to-layer="966" to-port="1" />
		<edge from-layer="966" from-port="2" to-layer="975" to-port="0" />
		<edge from-layer="967" from-port="0" to-layer="968" to-port="0" />
		<edge from-layer="968" from-port="1" to-layer="971" to-port="0" />
		<edge from-layer="969" from-port="0" to-layer="970" to-port="0" />
		<edge from-layer="970" from-port="1" to-layer="971" to-port="1" />
		<edge from-layer="971" from-port="2" to-layer="973" to-port="0" />
		<edge from-layer="972" from-port="0" to-layer="973" to-port="1" />
		<edge from-layer="973" from-port="2" to-layer="974" to-port="0" />
		<edge from-layer="974" from-port="1" to-layer="975" to-port="1" />
		<edge from-layer="975" from-port="2" to-layer="976" to-port="1" />
		<edge from-layer="976" from-port="2" to-layer="978" to-port="0" />
		<edge from-layer="977" from-port="0" to-layer="978" to-port="1" />
		<edge from-layer="978" from-port="2" to-layer="979" to-port="1" />
		<edge from-layer="979" from-port="2" to-layer="1021" to-port="0" />
		<edge from-layer="979" from-port="2" to-layer="986" to-port="0" />
		<edge from-layer="980" from-port="0" to-layer="1018" to-port="0" />
		<edge from-layer="981" from-port="0" to-layer="1000" to-port="0" />
		<edge from-layer="982" from-port="0" to-layer="985" to-port="0" />
		<edge from-layer="983" from-port="0" to-layer="985" to-port="1" />
		<edge from-layer="984" from-port="0" to-layer="985" to-port="2" />
		<edge from-layer="985" from-port="3" to-layer="986" to-port="1" />
		<edge from-layer="986" from-port="2" to-layer="988" to-port="0" />
		<edge from-layer="987" from-port="0" to-layer="988" to-port="1" />
		<edge from-layer="988" from-port="2" to-layer="990" to-port="0" />
		<edge from-layer="989" from-port="0" to-layer="990" to-port="1" />
		<edge from-layer="990" from-port="2" to-layer="999" to-port="0" />
		<edge from-layer="991" from-port="0" to-layer="992" to-port="0" />
		<edge from-layer="992" from-port="1" to-layer="995" to-port="0" />
		<edge from-layer="993" from-port="0" to-layer="994" to-port="0" />
		<edge from-layer="994" from-port="1" to-layer="995" to-port="1" />
		<edge from-layer="995" from-port="2" to-layer="997" to-port="0" />
		<edge from-layer="996" from-port="0" to-layer="997" to-port="1" />
		<edge from-layer="997" from-port="2" to-layer="998" to-port="0" />
		<edge from-layer="998" from-port="1" to-layer="999" to-port="1" />
		<edge from-layer="999" from-port="2" to-layer="1000" to-port="1" />
		<edge from-layer="1000" from-port="2" to-layer="1002" to-port="0" />
		<edge from-layer="1000" from-port="2" to-layer="1006" to-port="0" />
		<edge from-layer="1001" from-port="0" to-layer="1002" to-port="1" />
		<edge from-layer="1002" from-port="2" to-layer="1003" to-port="0" />
		<edge from-layer="1003" from-port="1" to-layer="1005" to-port="0" />
		<edge from-layer="1004" from-port="0" to-layer="1005" to-port="1" />
		<edge from-layer="1005" from-port="2" to-layer="1006" to-port="1" />
		<edge from-layer="1006" from-port="2" to-layer="1008" to-port="0" />
		<edge from-layer="1007" from-port="0" to-layer="1008" to-port="1" />
		<edge from-layer="1008" from-port="2" to-layer="1017" to-port="0" />
		<edge from-layer="1009" from-port="0" to-layer="1010" to-port="0" />
		<edge from-layer="1010" from-port="1" to-layer="1013" to-port="0" />
		<edge from-layer="1011" from-port="0" to-layer="1012" to-port="0" />
		<edge from-layer="1012" from-port="1" to-layer="1013" to-port="1" />
		<edge from-layer="1013" from-port="2" to-layer="1015" to-port="0" />
		<edge from-layer="1014" from-port="0" to-layer="1015" to-port="1" />
		<edge from-layer="1015" from-port="2" to-layer="1016" to-port="0" />
		<edge from-layer="1016" from-port="1" to-layer="1017" to-port="1" />
		<edge from-layer="1017" from-port="2" to-layer="1018" to-port="1" />
		<edge from-layer="1018" from-port="2" to-layer="1020" to-port="0" />
		<edge from-layer="1019" from-port="0" to-layer="1020" to-port="1" />
		<edge from-layer="1020" from-port="2" to-layer="1021" to-port="1" />
		<edge from-layer="1021" from-port="2" to-layer="1028" to-port="0" />
		<edge from-layer="1021" from-port="2" to-layer="1114" to-port="0" />
		<edge from-layer="1022" from-port="0" to-layer="1111" to-port="0" />
		<edge from-layer="1023" from-port="0" to-layer="1042" to-port="0" />
		<edge from-layer="1024" from-port="0" to-layer="1027" to-port="0" />
		<edge from-layer="1025" from-port="0" to-layer="1027" to-port="1" />
		<edge from-layer="1026" from-port="0" to-layer="1027" to-port="2" />
		<edge from-layer="1027" from-port="3" to-layer="1028" to-port="1" />
		<edge from-layer="1028" from-port="2" to-layer="1030" to-port="0" />
		<edge from-layer="1029" from-port="0" to-layer="1030" to-port="1" />
		<edge from-layer="1030" from-port="2" to-layer="1032" to-port="0" />
		<edge from-layer="1031" from-port="0" to-layer="1032" to-port="1" />
		<edge from-layer="1032" from-port="2" to-layer="1041" to-port="0" />
		<edge from-layer="1032" from-port="2" to-layer="1049" to-port="0" />
		<edge from-layer="1032" from-port="2" to-layer="1043" to-port="0" />
		<edge from-layer="1033" from-port="0" to-layer="1034" to-port="0" />
		<edge from-layer="1034" from-port="1" to-layer="1037" to-port="0" />
		<edge from-layer="1035" from-port="0" to-layer="1036" to-port="0" />
		<edge from-layer="1036" from-port="1" to-layer="1037" to-port="1" />
		<edge from-layer="1037" from-port="2" to-layer="1039" to-port="0" />
		<edge from-layer="1038" from-port="0" to-layer="1039" to-port="1" />
		<edge from-layer="1039" from-port="2" to-layer="1040" to-port="0" />
		<edge from-layer="1040" from-port="1" to-layer="1041" to-port="1" />
		<edge from-layer="1041" from-port="2" to-layer="1042" to-port="1" />
		<edge from-layer="1042" from-port="2" to-layer="1059" to-port="0" />
		<edge from-layer="1043" from-port="1" to-layer="1046" to-port="0" />
		<edge from-layer="1044" from-port="0" to-layer="1046" to-port="1" />
		<edge from-layer="1045" from-port="0" to-layer="1046" to-port="2" />
		<edge from-layer="1046" from-port="3" to-layer="1048" to-port="0" />
		<edge from-layer="1046" from-port="3" to-layer="1096" to-port="0" />
		<edge from-layer="1047" from-port="0" to-layer="1048" to-port="1" />
		<edge from-layer="1048" from-port="2" to-layer="1058" to-port="0" />
		<edge from-layer="1049" from-port="1" to-layer="1052" to-port="0" />
		<edge from-layer="1050" from-port="0" to-layer="1052" to-port="1" />
		<edge from-layer="1051" from-port="0" to-layer="1052" to-port="2" />
		<edge from-layer="1052" from-port="3" to-layer="1098" to-port="0" />
		<edge from-layer="1052" from-port="3" to-layer="1054" to-port="0" />
		<edge from-layer="1053" from-port="0" to-layer="1054" to-port="1" />
		<edge from-layer="1054" from-port="2" to-layer="1058" to-port="1" />
		<edge from-layer="1055" from-port="0" to-layer="1058" to-port="2" />
		<edge from-layer="1056" from-port="0" to-layer="1058" to-port="3" />
		<edge from-layer="1057" from-port="0" to-layer="1058" to-port="4" />
		<edge from-layer="1058" from-port="5" to-layer="1059" to-port="1" />
		<edge from-layer="1059" from-port="2" to-layer="1061" to-port="0" />
		<edge from-layer="1060" from-port="0" to-layer="1061" to-port="1" />
		<edge from-layer="1061" from-port="2" to-layer="1064" to-port="0" />
		<edge from-layer="1062" from-port="0" to-layer="1064" to-port="1" />
		<edge from-layer="1063" from-port="0" to-layer="1064" to-port="2" />
		<edge from-layer="1064" from-port="4" to-layer="1083" to-port="0" />
		<edge from-layer="1064" from-port="5" to-layer="1091" to-port="0" />
		<edge from-layer="1064" from-port="3" to-layer="1066" to-port="0" />
		<edge from-layer="1065" from-port="0" to-layer="1066" to-port="1" />
		<edge from-layer="1066" from-port="2" to-layer="1068" to-port="0" />
		<edge from-layer="1066" from-port="2" to-layer="1081" to-port="0" />
		<edge from-layer="1067" from-port="0" to-layer="1078" to-port="0" />
		<edge from-layer="1068" from-port="1" to-layer="1075" to-port="0" />
		<edge from-layer="1069" from-port="0" to-layer="1075" to-port="1" />
		<edge from-layer="1069" from-port="0" to-layer="1072" to-port="0" />
		<edge from-layer="1070" from-port="0" to-layer="1075" to-port="2" />
		<edge from-layer="1071" from-port="0" to-layer="1073" to-port="0" />
		<edge from-layer="1072" from-port="1" to-layer="1073" to-port="1" />
		<edge from-layer="1073" from-port="2" to-layer="1075" to-port="3" />
		<edge from-layer="1074" from-port="0" to-layer="1075" to-port="4" />
		<edge from-layer="1075" from-port="5" to-layer="1076" to-port="0" />
		<edge from-layer="1076" from-port="1" to-layer="1077" to-port="0" />
		<edge from-layer="1077" from-port="1" to-layer="1078" to-port="1" />
		<edge from-layer="1078" from-port="2" to-layer="1079" to-port="0" />
		<edge from-layer="1079" from-port="1" to-layer="1086" to-port="0" />
		<edge from-layer="1079" from-port="1" to-layer="1080" to-port="0" />
		<edge from-layer="1080" from-port="1" to-layer="1081" to-port="1" />
		<edge from-layer="1081" from-port="2" to-layer="1088" to-port="0" />
		<edge from-layer="1082" from-port="0" to-layer="1083" to-port="1" />
		<edge from-layer="1083" from-port="2" to-layer="1085" to-port="0" />
		<edge from-layer="1084" from-port="0" to-layer="1085" to-port="1" />
		<edge from-layer="1085" from-port="2" to-layer="1087" to-port="0" />
		<edge from-layer="1086" from-port="1" to-layer="1087" to-port="1" />
		<edge from-layer="1087" from-port="2" to-layer="1088" to-port="1" />
		<edge from-layer="1088" from-port="2" to-layer="1089" to-port="0" />
		<edge from-layer="1089" from-port="1" to-layer="1092" to-port="0" />
		<edge from-layer="1090" from-port="0" to-layer="1091" to-port="1" />
		<edge from-layer="1091" from-port="2" to-layer="1092" to-port="1" />
		<edge from-layer="1092" from-port="2" to-layer="1094" to-port="0" />
		<edge from-layer="1093" from-port="0" to-layer="1094" to-port="1" />
		<edge from-layer="1094" from-port="2" to-layer="1101" to-port="0" />
		<edge from-layer="1095" from-port="0" to-layer="1096" to-port="1" />
		<edge from-layer="1096" from-port="2" to-layer="1100" to-port="0" />
		<edge from-layer="1097" from-port="0" to-layer="1098" to-port="1" />
		<edge from-layer="1098" from-port="2" to-layer="1100" to-port="1" />
		<edge from-layer="1099" from-port="0" to-layer="1100" to-port="2" />
		<edge from-layer="1100" from-port="3" to-layer="1101" to-port="1" />
		<edge from-layer="1101" from-port="2" to-layer="1110" to-port="0" />
		<edge from-layer="1102" from-port="0" to-layer="1103" to-port="0" />
		<edge from-layer="1103" from-port="1" to-layer="1106" to-port="0" />
		<edge from-layer="1104" from-port="0" to-layer="1105" to-port="0" />
		<edge from-layer="1105" from-port="1" to-layer="1106" to-port="1" />
		<edge from-layer="1106" from-port="2" to-layer="1108" to-port="0" />
		<edge from-layer="1107" from-port="0" to-layer="1108" to-port="1" />
		<edge from-layer="1108" from-port="2" to-layer="1109" to-port="0" />
		<edge from-layer="1109" from-port="1" to-layer="1110" to-port="1" />
		<edge from-layer="1110" from-port="2" to-layer="1111" to-port="1" />
		<edge from-layer="1111" from-port="2" to-layer="1113" to-port="0" />
		<edge from-layer="1112" from-port="0" to-layer="1113" to-port="1" />
		<edge from-layer="1113" from-port="2" to-layer="1114" to-port="1" />
		<edge from-layer="1114" from-port="2" to-layer="1121" to-port="0" />
		<edge from-layer="1114" from-port="2" to-layer="1156" to-port="0" />
		<edge from-layer="1115" from-port="0" to-layer="1153" to-port="0" />
		<edge from-layer="1116" from-port="0" to-layer="1135" to-port="0" />
		<edge from-layer="1117" from-port="0" to-layer="1120" to-port="0" />
		<edge from-layer="1118" from-port="0" to-layer="1120" to-port="1" />
		<edge from-layer="1119" from-port="0" to-layer="1120" to-port="2" />
		<edge from-layer="1120" from-port="3" to-layer="1121" to-port="1" />
		<edge from-layer="1121" from-port="2" to-layer="1123" to-port="0" />
		<edge from-layer="1122" from-port="0" to-layer="1123" to-port="1" />
		<edge from-layer="1123" from-port="2" to-layer="1125" to-port="0" />
		<edge from-layer="1124" from-port="0" to-layer="1125" to-port="1" />
		<edge from-layer="1125" from-port="2" to-layer="1134" to-port="0" />
		<edge from-layer="1126" from-port="0" to-layer="1127" to-port="0" />
		<edge from-layer="1127" from-port="1" to-layer="1130" to-port="0" />
		<edge from-layer="1128" from-port="0" to-layer="1129" to-port="0" />
		<edge from-layer="1129" from-port="1" to-layer="1130" to-port="1" />
		<edge from-layer="1130" from-port="2" to-layer="1132" to-port="0" />
		<edge from-layer="1131" from-port="0" to-layer="1132" to-port="1" />
		<edge from-layer="1132" from-port="2" to-layer="1133" to-port="0" />
		<edge from-layer="1133" from-port="1" to-layer="1134" to-port="1" />
		<edge from-layer="1134" from-port="2" to-layer="1135" to-port="1" />
		<edge from-layer="1135" from-port="2" to-layer="1137" to-port="0" />
		<edge from-layer="1135" from-port="2" to-layer="1141" to-port="0" />
		<edge from-layer="1136" from-port="0" to-layer="1137" to-port="1" />
		<edge from-layer="1137" from-port="2" to-layer="1138" to-port="0" />
		<edge from-layer="1138" from-port="1" to-layer="1140" to-port="0" />
		<edge from-layer="1139" from-port="0" to-layer="1140" to-port="1" />
		<edge from-layer="1140" from-port="2" to-layer="1141" to-port="1" />
		<edge from-layer="1141" from-port="2" to-layer="1143" to-port="0" />
		<edge from-layer="1142" from-port="0" to-layer="1143" to-port="1" />
		<edge from-layer="1143" from-port="2" to-layer="1152" to-port="0" />
		<edge from-layer="1144" from-port="0" to-layer="1145" to-port="0" />
		<edge from-layer="1145" from-port="1" to-layer="1148" to-port="0" />
		<edge from-layer="1146" from-port="0" to-layer="1147" to-port="0" />
		<edge from-layer="1147" from-port="1" to-layer="1148" to-port="1" />
		<edge from-layer="1148" from-port="2" to-layer="1150" to-port="0" />
		<edge from-layer="1149" from-port="0" to-layer="1150" to-port="1" />
		<edge from-layer="1150" from-port="2" to-layer="1151" to-port="0" />
		<edge from-layer="1151" from-port="1" to-layer="1152" to-port="1" />
		<edge from-layer="1152" from-port="2" to-layer="1153" to-port="1" />
		<edge from-layer="1153" from-port="2" to-layer="1155" to-port="0" />
		<edge from-layer="1154" from-port="0" to-layer="1155" to-port="1" />
		<edge from-layer="1155" from-port="2" to-layer="1156" to-port="1" />
		<edge from-layer="1156" from-port="2" to-layer="1249" to-port="0" />
		<edge from-layer="1156" from-port="2" to-layer="1163" to-port="0" />
		<edge from-layer="1157" from-port="0" to-layer="1246" to-port="0" />
		<edge from-layer="1158" from-port="0" to-layer="1177" to-port="0" />
		<edge from-layer="1159" from-port="0" to-layer="1162" to-port="0" />
		<edge from-layer="1160" from-port="0" to-layer="1162" to-port="1" />
		<edge from-layer="1161" from-port="0" to-layer="1162" to-port="2" />
		<edge from-layer="1162" from-port="3" to-layer="1163" to-port="1" />
		<edge from-layer="1163" from-port="2" to-layer="1165" to-port="0" />
		<edge from-layer="1164" from-port="0" to-layer="1165" to-port="1" />
		<edge from-layer="1165" from-port="2" to-layer="1167" to-port="0" />
		<edge from-layer="1166" from-port="0" to-layer="1167" to-port="1" />
		<edge from-layer="1167" from-port="2" to-layer="1176" to-port="0" />
		<edge from-layer="1167" from-port="2" to-layer="1184" to-port="0" />
		<edge from-layer="1167" from-port="2" to-layer="1178" to-port="0" />
		<edge from-layer="1168" from-port="0" to-layer="1169" to-port="0" />
		<edge from-layer="1169" from-port="1" to-layer="1172" to-port="0" />
		<edge from-layer="1170" from-port="0" to-layer="1171" to-port="0" />
		<edge from-layer="1171" from-port="1" to-layer="1172" to-port="1" />
		<edge from-layer="1172" from-port="2" to-layer="1174" to-port="0" />
		<edge from-layer="1173" from-port="0" to-layer="1174" to-port="1" />
		<edge from-layer="1174" from-port="2" to-layer="1175" to-port="0" />
		<edge from-layer="1175" from-port="1" to-layer="1176" to-port="1" />
		<edge from-layer="1176" from-port="2" to-layer="1177" to-port="1" />
		<edge from-layer="1177" from-port="2" to-layer="1194" to-port="0" />
		<edge from-layer="1178" from-port="1" to-layer="1181" to-port="0" />
		<edge from-layer="1179" from-port="0" to-layer="1181" to-port="1" />
		<edge from-layer="1180" from-port="0" to-layer="1181" to-port="2" />
		<edge from-layer="1181" from-port="3" to-layer="1183" to-port="0" />
		<edge from-layer="1181" from-port="3" to-layer="1231" to-port="0" />
		<edge from-layer="1182" from-port="0" to-layer="1183" to-port="1" />
		<edge from-layer="1183" from-port="2" to-layer="1193" to-port="0" />
		<edge from-layer="1184" from-port="1" to-layer="1187" to-port="0" />
		<edge from-layer="1185" from-port="0" to-layer="1187" to-port="1" />
		<edge from-layer="1186" from-port="0" to-layer="1187" to-port="2" />
		<edge from-layer="1187" from-port="3" to-layer="1233" to-port="0" />
		<edge from-layer="1187" from-port="3" to-layer="1189" to-port="0" />
		<edge from-layer="1188" from-port="0" to-layer="1189" to-port="1" />
		<edge from-layer="1189" from-port="2" to-layer="1193" to-port="1" />
		<edge from-layer="1190" from-port="0" to-layer="1193" to-port="2" />
		<edge from-layer="1191" from-port="0" to-layer="1193" to-port="3" />
		<edge from-layer="1192" from-port="0" to-layer="1193" to-port="4" />
		<edge from-layer="1193" from-port="5" to-layer="1194" to-port="1" />
		<edge from-layer="1194" from-port="2" to-layer="1196" to-port="0" />
		<edge from-layer="1195" from-port="0" to-layer="1196" to-port="1" />
		<edge from-layer="1196" from-port="2" to-layer="1199" to-port="0" />
		<edge from-layer="1197" from-port="0" to-layer="1199" to-port="1" />
		<edge from-layer="1198" from-port="0" to-layer="1199" to-port="2" />
		<edge from-layer="1199" from-port="3" to-layer="1201" to-port="0" />
		<edge from-layer="1199" from-port="5" to-layer="1226" to-port="0" />
		<edge from-layer="1199" from-port="4" to-layer="1218" to-port="0" />
		<edge from-layer="1200" from-port="0" to-layer="1201" to-port="1" />
		<edge from-layer="1201" from-port="2" to-layer="1203" to-port="0" />
		<edge from-layer="1201" from-port="2" to-layer="1216" to-port="0" />
		<edge from-layer="1202" from-port="0" to-layer="1213" to-port="0" />
		<edge from-layer="1203" from-port="1" to-layer="1210" to-port="0" />
		<edge from-layer="1204" from-port="0" to-layer="1210" to-port="1" />
		<edge from-layer="1204" from-port="0" to-layer="1207" to-port="0" />
		<edge from-layer="1205" from-port="0" to-layer="1210" to-port="2" />
		<edge from-layer="1206" from-port="0" to-layer="1208" to-port="0" />
		<edge from-layer="1207" from-port="1" to-layer="1208" to-port="1" />
		<edge from-layer="1208" from-port="2" to-layer="1210" to-port="3" />
		<edge from-layer="1209" from-port="0" to-layer="1210" to-port="4" />
		<edge from-layer="1210" from-port="5" to-layer="1211" to-port="0" />
		<edge from-layer="1211" from-port="1" to-layer="1212" to-port="0" />
		<edge from-layer="1212" from-port="1" to-layer="1213" to-port="1" />
		<edge from-layer="1213" from-port="2" to-layer="1214" to-port="0" />
		<edge from-layer="1214" from-port="1" to-layer="1221" to-port="0" />
		<edge from-layer="1214" from-port="1" to-layer="1215" to-port="0" />
		<edge from-layer="1215" from-port="1" to-layer="1216" to-port="1" />
		<edge from-layer="1216" from-port="2" to-layer="1223" to-port="0" />
		<edge from-layer="1217" from-port="0" to-layer="1218" to-port="1" />
		<edge from-layer="1218" from-port="2" to-layer="1220" to-port="0" />
		<edge from-layer="1219" from-port="0" to-layer="1220" to-port="1" />
		<edge from-layer="1220" from-port="2" to-layer="1222" to-port="0" />
		<edge from-layer="1221" from-port="1" to-layer="1222" to-port="1" />
		<edge from-layer="1222" from-port="2" to-layer="1223" to-port="1" />
		<edge from-layer="1223" from-port="2" to-layer="1224" to-port="0" />
		<edge from-layer="1224" from-port="1" to-layer="1227" to-port="0" />
		<edge from-layer="1225" from-port="0" to-layer="1226" to-port="1" />
		<edge from-layer="1226" from-port="2" to-layer="1227" to-port="1" />
		<edge from-layer="1227" from-port="2" to-layer="1229" to-port="0" />
		<edge from-layer="1228" from-port="0" to-layer="1229" to-port="1" />
		<edge from-layer="1229" from-port="2" to-layer="1236" to-port="0" />
		<edge from-layer="1230" from-port="0" to-layer="1231" to-port="1" />
		<edge from-layer="1231" from-port="2" to-layer="1235" to-port="0" />
		<edge from-layer="1232" from-port="0" to-layer="1233" to-port="1" />
		<edge from-layer="1233" from-port="2" to-layer="1235" to-port="1" />
		<edge from-layer="1234" from-port="0" to-layer="1235" to-port="2" />
		<edge from-layer="1235" from-port="3" to-layer="1236" to-port="1" />
		<edge from-layer="1236" from-port="2" to-layer="1245" to-port="0" />
		<edge from-layer="1237" from-port="0" to-layer="1238" to-port="0" />
		<edge from-layer="1238" from-port="1" to-layer="1241" to-port="0" />
		<edge from-layer="1239" from-port="0" to-layer="1240" to-port="0" />
		<edge from-layer="1240" from-port="1" to-layer="1241" to-port="1" />
		<edge from-layer="1241" from-port="2" to-layer="1243" to-port="0" />
		<edge from-layer="1242" from-port="0" to-layer="1243" to-port="1" />
		<edge from-layer="1243" from-port="2" to-layer="1244" to-port="0" />
		<edge from-layer="1244" from-port="1" to-layer="1245" to-port="1" />
		<edge from-layer="1245" from-port="2" to-layer="1246" to-port="1" />
		<edge from-layer="1246" from-port="2" to-layer="1248" to-port="0" />
		<edge from-layer="1247" from-port="0" to-layer="1248" to-port="1" />
		<edge from-layer="1248" from-port="2" to-layer="1249" to-port="1" />
		<edge from-layer="1249" from-port="2" to-layer="1256" to-port="0" />
		<edge from-layer="1249" from-port="2" to-layer="1291" to-port="0" />
		<edge from-layer="1250" from-port="0" to-layer="1288" to-port="0" />
		<edge from-layer="1251" from-port="0" to-layer="1270" to-port="0" />
		<edge from-layer="1252" from-port="0" to-layer="1255" to-port="0" />
		<edge from-layer="1253" from-port="0" to-layer="1255" to-port="1" />
		<edge from-layer="1254" from-port="0" to-layer="1255" to-port="2" />
		<edge from-layer="1255" from-port="3" to-layer="1256" to-port="1" />
		<edge from-layer="1256" from-port="2" to-layer="1258" to-port="0" />
		<edge from-layer="1257" from-port="0" to-layer="1258" to-port="1" />
		<edge from-layer="1258" from-port="2" to-layer="1260" to-port="0" />
		<edge from-layer="1259" from-port="0" to-layer="1260" to-port="1" />
		<edge from-layer="1260" from-port="2" to-layer="1269" to-port="0" />
		<edge from-layer="1261" from-port="0" to-layer="1262" to-port="0" />
		<edge from-layer="1262" from-port="1" to-layer="1265" to-port="0" />
		<edge from-layer="1263" from-port="0" to-layer="1264" to-port="0" />
		<edge from-layer="1264" from-port="1" to-layer="1265" to-port="1" />
		<edge from-layer="1265" from-port="2" to-layer="1267" to-port="0" />
		<edge from-layer="1266" from-port="0" to-layer="1267" to-port="1" />
		<edge from-layer="1267" from-port="2" to-layer="1268" to-port="0" />
		<edge from-layer="1268" from-port="1" to-layer="1269" to-port="1" />
		<edge from-layer="1269" from-port="2" to-layer="1270" to-port="1" />
		<edge from-layer="1270" from-port="2" to-layer="1272" to-port="0" />
		<edge from-layer="1270" from-port="2" to-layer="1276" to-port="0" />
		<edge from-layer="1271" from-port="0" to-layer="1272" to-port="1" />
		<edge from-layer="1272" from-port="2" to-layer="1273" to-port="0" />
		<edge from-layer="1273" from-port="1" to-layer="1275" to-port="0" />
		<edge from-layer="1274" from-port="0" to-layer="1275" to-port="1" />
		<edge from-layer="1275" from-port="2" to-layer="1276" to-port="1" />
		<edge from-layer="1276" from-port="2" to-layer="1278" to-port="0" />
		<edge from-layer="1277" from-port="0" to-layer="1278" to-port="1" />
		<edge from-layer="1278" from-port="2" to-layer="1287" to-port="0" />
		<edge from-layer="1279" from-port="0" to-layer="1280" to-port="0" />
		<edge from-layer="1280" from-port="1" to-layer="1283" to-port="0" />
		<edge from-layer="1281" from-port="0" to-layer="1282" to-port="0" />
		<edge from-layer="1282" from-port="1" to-layer="1283" to-port="1" />
		<edge from-layer="1283" from-port="2" to-layer="1285" to-port="0" />
		<edge from-layer="1284" from-port="0" to-layer="1285" to-port="1" />
		<edge from-layer="1285" from-port="2" to-layer="1286" to-port="0" />
		<edge from-layer="1286" from-port="1" to-layer="1287" to-port="1" />
		<edge from-layer="1287" from-port="2" to-layer="1288" to-port="1" />
		<edge from-layer="1288" from-port="2" to-layer="1290" to-port="0" />
		<edge from-layer="1289" from-port="0" to-layer="1290" to-port="1" />
		<edge from-layer="1290" from-port="2" to-layer="1291" to-port="1" />
		<edge from-layer="1291" from-port="2" to-layer="1384" to-port="0" />
		<edge from-layer="1291" from-port="2" to-layer="1298" to-port="0" />
		<edge from-layer="1292" from-port="0" to-layer="1381" to-port="0" />
		<edge from-layer="1293" from-port="0" to-layer="1312" to-port="0" />
		<edge from-layer="1294" from-port="0" to-layer="1297" to-port="0" />
		<edge from-layer="1295" from-port="0" to-layer="1297" to-port="1" />
		<edge from-layer="1296" from-port="0" to-layer="1297" to-port="2" />
		<edge from-layer="1297" from-port="3" to-layer="1298" to-port="1" />
		<edge from-layer="1298" from-port="2" to-layer="1300" to-port="0" />
		<edge from-layer="1299" from-port="0" to-layer="1300" to-port="1" />
		<edge from-layer="1300" from-port="2" to-layer="1302" to-port="0" />
		<edge from-layer="1301" from-port="0" to-layer="1302" to-port="1" />
		<edge from-layer="1302" from-port="2" to-layer="1319" to-port="0" />
		<edge from-layer="1302" from-port="2" to-layer="1313" to-port="0" />
		<edge from-layer="1302" from-port="2" to-layer="1311" to-port="0" />
		<edge from-layer="1303" from-port="0" to-layer="1304" to-port="0" />
		<edge from-layer="1304" from-port="1" to-layer="1307" to-port="0" />
		<edge from-layer="1305" from-port="0" to-layer="1306" to-port="0" />
		<edge from-layer="1306" from-port="1" to-layer="1307" to-port="1" />
		<edge from-layer="1307" from-port="2" to-layer="1309" to-port="0" />
		<edge from-layer="1308" from-port="0" to-layer="1309" to-port="1" />
		<edge from-layer="1309" from-port="2" to-layer="1310" to-port="0" />
		<edge from-layer="1310" from-port="1" to-layer="1311" to-port="1" />
		<edge from-layer="1311" from-port="2" to-layer="1312" to-port="1" />
		<edge from-layer="1312" from-port="2" to-layer="1329" to-port="0" />
		<edge from-layer="1313" from-port="1" to-layer="1316" to-port="0" />
		<edge from-layer="1314" from-port="0" to-layer="1316" to-port="1" />
		<edge from-layer="1315" from-port="0" to-layer="1316" to-port="2" />
		<edge from-layer="1316" from-port="3" to-layer="1318" to-port="0" />
		<edge from-layer="1316" from-port="3" to-layer="1366" to-port="0" />
		<edge from-layer="1317" from-port="0" to-layer="1318" to-port="1" />
		<edge from-layer="1318" from-port="2" to-layer="1328" to-port="0" />
		<edge from-layer="1319" from-port="1" to-layer="1322" to-port="0" />
		<edge from-layer="1320" from-port="0" to-layer="1322" to-port="1" />
		<edge from-layer="1321" from-port="0" to-layer="1322" to-port="2" />
		<edge from-layer="1322" from-port="3" to-layer="1324" to-port="0" />
		<edge from-layer="1322" from-port="3" to-layer="1368" to-port="0" />
		<edge from-layer="1323" from-port="0" to-layer="1324" to-port="1" />
		<edge from-layer="1324" from-port="2" to-layer="1328" to-port="1" />
		<edge from-layer="1325" from-port="0" to-layer="1328" to-port="2" />
		<edge from-layer="1326" from-port="0" to-layer="1328" to-port="3" />
		<edge from-layer="1327" from-port="0" to-layer="1328" to-port="4" />
		<edge from-layer="1328" from-port="5" to-layer="1329" to-port="1" />
		<edge from-layer="1329" from-port="2" to-layer="1331" to-port="0" />
		<edge from-layer="1330" from-port="0" to-layer="1331" to-port="1" />
		<edge from-layer="1331" from-port="2" to-layer="1334" to-port="0" />
		<edge from-layer="1332" from-port="0" to-layer="1334" to-port="1" />
		<edge from-layer="1333" from-port="0" to-layer="1334" to-port="2" />
		<edge from-layer="1334" from-port="4" to-layer="1353" to-port="0" />
		<edge from-layer="1334" from-port="3" to-layer="1336" to-port="0" />
		<edge from-layer="1334" from-port="5" to-layer="1361" to-port="0" />
		<edge from-layer="1335" from-port="0" to-layer="1336" to-port="1" />
		<edge from-layer="1336" from-port="2" to-layer="1338" to-port="0" />
		<edge from-layer="1336" from-port="2" to-layer="1351" to-port="0" />
		<edge from-layer="1337" from-port="0" to-layer="1348" to-port="0" />
		<edge from-layer="1338" from-port="1" to-layer="1345" to-port="0" />
		<edge from-layer="1339" from-port="0" to-layer="1345" to-port="1" />
		<edge from-layer="1339" from-port="0" to-layer="1342" to-port="0" />
		<edge from-layer="1340" from-port="0" to-layer="1345" to-port="2" />
		<edge from-layer="1341" from-port="0" to-layer="1343" to-port="0" />
		<edge from-layer="1342" from-port="1" to-layer="1343" to-port="1" />
		<edge from-layer="1343" from-port="2" to-layer="1345" to-port="3" />
		<edge from-layer="1344" from-port="0" to-layer="1345" to-port="4" />
		<edge from-layer="1345" from-port="5" to-layer="1346" to-port="0" />
		<edge from-layer="1346" from-port="1" to-layer="1347" to-port="0" />
		<edge from-layer="1347" from-port="1" to-layer="1348" to-port="1" />
		<edge from-layer="1348" from-port="2" to-layer="1349" to-port="0" />
		<edge from-layer="1349" from-port="1" to-layer="1356" to-port="0" />
		<edge from-layer="1349" from-port="1" to-layer="1350" to-port="0" />
		<edge from-layer="1350" from-port="1" to-layer="1351" to-port="1" />
		<edge from-layer="1351" from-port="2" to-layer="1358" to-port="0" />
		<edge from-layer="1352" from-port="0" to-layer="1353" to-port="1" />
		<edge from-layer="1353" from-port="2" to-layer="1355" to-port="0" />
		<edge from-layer="1354" from-port="0" to-layer="1355" to-port="1" />
		<edge from-layer="1355" from-port="2" to-layer="1357" to-port="0" />
		<edge from-layer="1356" from-port="1" to-layer="1357" to-port="1" />
		<edge from-layer="1357" from-port="2" to-layer="1358" to-port="1" />
		<edge from-layer="1358" from-port="2" to-layer="1359" to-port="0" />
		<edge from-layer="1359" from-port="1" to-layer="1362" to-port="0" />
		<edge from-layer="1360" from-port="0" to-layer="1361" to-port="1" />
		<edge from-layer="1361" from-port="2" to-layer="1362" to-port="1" />
		<edge from-layer="1362" from-port="2" to-layer="1364" to-port="0" />
		<edge from-layer="1363" from-port="0" to-layer="1364" to-port="1" />
		<edge from-layer="1364" from-port="2" to-layer="1371" to-port="0" />
		<edge from-layer="1365" from-port="0" to-layer="1366" to-port="1" />
		<edge from-layer="1366" from-port="2" to-layer="1370" to-port="0" />
		<edge from-layer="1367" from-port="0" to-layer="1368" to-port="1" />
		<edge from-layer="1368" from-port="2" to-layer="1370" to-port="1" />
		<edge from-layer="1369" from-port="0" to-layer="1370" to-port="2" />
		<edge from-layer="1370" from-port="3" to-layer="1371" to-port="1" />
		<edge from-layer="1371" from-port="2" to-layer="1380" to-port="0" />
		<edge from-layer="1372" from-port="0" to-layer="1373" to-port="0" />
		<edge from-layer="1373" from-port="1" to-layer="1376" to-port="0" />
		<edge from-layer="1374" from-port="0" to-layer="1375" to-port="0" />
		<edge from-layer="1375" from-port="1" to-layer="1376" to-port="1" />
		<edge from-layer="1376" from-port="2" to-layer="1378" to-port="0" />
		<edge from-layer="1377" from-port="0" to-layer="1378" to-port="1" />
		<edge from-layer="1378" from-port="2" to-layer="1379" to-port="0" />
		<edge from-layer="1379" from-port="1" to-layer="1380" to-port="1" />
		<edge from-layer="1380" from-port="2" to-layer="1381" to-port="1" />
		<edge from-layer="1381" from-port="2" to-layer="1383" to-port="0" />
		<edge from-layer="1382" from-port="0" to-layer="1383" to-port="1" />
		<edge from-layer="1383" from-port="2" to-layer="1384" to-port="1" />
		<edge from-layer="1384" from-port="2" to-layer="1391" to-port="0" />
		<edge from-layer="1384" from-port="2" to-layer="1426" to-port="0" />
		<edge from-layer="1385" from-port="0" to-layer="1423" to-port="0" />
		<edge from-layer="1386" from-port="0" to-layer="1405" to-port="0" />
		<edge from-layer="1387" from-port="0" to-layer="1390" to-port="0" />
		<edge from-layer="1388" from-port="0" to-layer="1390" to-port="1" />
		<edge from-layer="1389" from-port="0" to-layer="1390" to-port="2" />
		<edge from-layer="1390" from-port="3" to-layer="1391" to-port="1" />
		<edge from-layer="1391" from-port="2" to-layer="1393" to-port="0" />
		<edge from-layer="1392" from-port="0" to-layer="1393" to-port="1" />
		<edge from-layer="1393" from-port="2" to-layer="1395" to-port="0" />
		<edge from-layer="1394" from-port="0" to-layer="1395" to-port="1" />
		<edge from-layer="1395" from-port="2" to-layer="1404" to-port="0" />
		<edge from-layer="1396" from-port="0" to-layer="1397" to-port="0" />
		<edge from-layer="1397" from-port="1" to-layer="1400" to-port="0" />
		<edge from-layer="1398" from-port="0" to-layer="1399" to-port="0" />
		<edge from-layer="1399" from-port="1" to-layer="1400" to-port="1" />
		<edge from-layer="1400" from-port="2" to-layer="1402" to-port="0" />
		<edge from-layer="1401" from-port="0" to-layer="1402" to-port="1" />
		<edge from-layer="1402" from-port="2" to-layer="1403" to-port="0" />
		<edge from-layer="1403" from-port="1" to-layer="1404" to-port="1" />
		<edge from-layer="1404" from-port="2" to-layer="1405" to-port="1" />
		<edge from-layer="1405" from-port="2" to-layer="1407" to-port="0" />
		<edge from-layer="1405" from-port="2" to-layer="1411" to-port="0" />
		<edge from-layer="1406" from-port="0" to-layer="1407" to-port="1" />
		<edge from-layer="1407" from-port="2" to-layer="1408" to-port="0" />
		<edge from-layer="1408" from-port="1" to-layer="1410" to-port="0" />
		<edge from-layer="1409" from-port="0" to-layer="1410" to-port="1" />
		<edge from-layer="1410" from-port="2" to-layer="1411" to-port="1" />
		<edge from-layer="1411" from-port="2" to-layer="1413" to-port="0" />
		<edge from-layer="1412" from-port="0" to-layer="1413" to-port="1" />
		<edge from-layer="1413" from-port="2" to-layer="1422" to-port="0" />
		<edge from-layer="1414" from-port="0" to-layer="1415" to-port="0" />
		<edge from-layer="1415" from-port="1" to-layer="1418" to-port="0" />
		<edge from-layer="1416" from-port="0" to-layer="1417" to-port="0" />
		<edge from-layer="1417" from-port="1" to-layer="1418" to-port="1" />
		<edge from-layer="1418" from-port="2" to-layer="1420" to-port="0" />
		<edge from-layer="1419" from-port="0" to-layer="1420" to-port="1" />
		<edge from-layer="1420" from-port="2" to-layer="1421" to-port="0" />
		<edge from-layer="1421" from-port="1" to-layer="1422" to-port="1" />
		<edge from-layer="1422" from-port="2" to-layer="1423" to-port="1" />
		<edge from-layer="1423" from-port="2" to-layer="1425" to-port="0" />
		<edge from-layer="1424" from-port="0" to-layer="1425" to-port="1" />
		<edge from-layer="1425" from-port="2" to-layer="1426" to-port="1" />
		<edge from-layer="1426" from-port="2" to-layer="1519" to-port="0" />
		<edge from-layer="1426" from-port="2" to-layer="1433" to-port="0" />
		<edge from-layer="1427" from-port="0" to-layer="1516" to-port="0" />
		<edge from-layer="1428" from-port="0" to-layer="1447" to-port="0" />
		<edge from-layer="1429" from-port="0" to-layer="1432" to-port="0" />
		<edge from-layer="1430" from-port="0" to-layer="1432" to-port="1" />
		<edge from-layer="1431" from-port="0" to-layer="1432" to-port="2" />
		<edge from-layer="1432" from-port="3" to-layer="1433" to-port="1" />
		<edge from-layer="1433" from-port="2" to-layer="1435" to-port="0" />
		<edge from-layer="1434" from-port="0" to-layer="1435" to-port="1" />
		<edge from-layer="1435" from-port="2" to-layer="1437" to-port="0" />
		<edge from-layer="1436" from-port="0" to-layer="1437" to-port="1" />
		<edge from-layer="1437" from-port="2" to-layer="1454" to-port="0" />
		<edge from-layer="1437" from-port="2" to-layer="1448" to-port="0" />
		<edge from-layer="1437" from-port="2" to-layer="1446" to-port="0" />
		<edge from-layer="1438" from-port="0" to-layer="1439" to-port="0" />
		<edge from-layer="1439" from-port="1" to-layer="1442" to-port="0" />
		<edge from-layer="1440" from-port="0" to-layer="1441" to-port="0" />
		<edge from-layer="1441" from-port="1" to-layer="1442" to-port="1" />
		<edge from-layer="1442" from-port="2" to-layer="1444" to-port="0" />
		<edge from-layer="1443" from-port="0" to-layer="1444" to-port="1" />
		<edge from-layer="1444" from-port="2" to-layer="1445" to-port="0" />
		<edge from-layer="1445" from-port="1" to-layer="1446" to-port="1" />
		<edge from-layer="1446" from-port="2" to-layer="1447" to-port="1" />
		<edge from-layer="1447" from-port="2" to-layer="1464" to-port="0" />
		<edge from-layer="1448" from-port="1" to-layer="1451" to-port="0" />
		<edge from-layer="1449" from-port="0" to-layer="1451" to-port="1" />
		<edge from-layer="1450" from-port="0" to-layer="1451" to-port="2" />
		<edge from-layer="1451" from-port="3" to-layer="1453" to-port="0" />
		<edge from-layer="1451" from-port="3" to-layer="1501" to-port="0" />
		<edge from-layer="1452" from-port="0" to-layer="1453" to-port="1" />
		<edge from-layer="1453" from-port="2" to-layer="1463" to-port="0" />
		<edge from-layer="1454" from-port="1" to-layer="1457" to-port="0" />
		<edge from-layer="1455" from-port="0" to-layer="1457" to-port="1" />
		<edge from-layer="1456" from-port="0" to-layer="1457" to-port="2" />
		<edge from-layer="1457" from-port="3" to-layer="1503" to-port="0" />
		<edge from-layer="1457" from-port="3" to-layer="1459" to-port="0" />
		<edge from-layer="1458" from-port="0" to-layer="1459" to-port="1" />
		<edge from-layer="1459" from-port="2" to-layer="1463" to-port="1" />
		<edge from-layer="1460" from-port="0" to-layer="1463" to-port="2" />
		<edge from-layer="1461" from-port="0" to-layer="1463" to-port="3" />
		<edge from-layer="1462" from-port="0" to-layer="1463" to-port="4" />
		<edge from-layer="1463" from-port="5" to-layer="1464" to-port="1" />
		<edge from-layer="1464" from-port="2" to-layer="1466" to-port="0" />
		<edge from-layer="1465" from-port="0" to-layer="1466" to-port="1" />
		<edge from-layer="1466" from-port="2" to-layer="1469" to-port="0" />
		<edge from-layer="1467" from-port="0" to-layer="1469" to-port="1" />
		<edge from-layer="1468" from-port="0" to-layer="1469" to-port="2" />
		<edge from-layer="1469" from-port="5" to-layer="1496" to-port="0" />
		<edge from-layer="1469" from-port="4" to-layer="1488" to-port="0" />
		<edge from-layer="1469" from-port="3" to-layer="1471" to-port="0" />
		<edge from-layer="1470" from-port="0" to-layer="1471" to-port="1" />
		<edge from-layer="1471" from-port="2" to-layer="1473" to-port="0" />
		<edge from-layer="1471" from-port="2" to-layer="1486" to-port="0" />
		<edge from-layer="1472" from-port="0" to-layer="1483" to-port="0" />
		<edge from-layer="1473" from-port="1" to-layer="1480" to-port="0" />
		<edge from-layer="1474" from-port="0" to-layer="1480" to-port="1" />
		<edge from-layer="1474" from-port="0" to-layer="1477" to-port="0" />
		<edge from-layer="1475" from-port="0" to-layer="1480" to-port="2" />
		<edge from-layer="1476" from-port="0" to-layer="1478" to-port="0" />
		<edge from-layer="1477" from-port="1" to-layer="1478" to-port="1" />
		<edge from-layer="1478" from-port="2" to-layer="1480" to-port="3" />
		<edge from-layer="1479" from-port="0" to-layer="1480" to-port="4" />
		<edge from-layer="1480" from-port="5" to-layer="1481" to-port="0" />
		<edge from-layer="1481" from-port="1" to-layer="1482" to-port="0" />
		<edge from-layer="1482" from-port="1" to-layer="1483" to-port="1" />
		<edge from-layer="1483" from-port="2" to-layer="1484" to-port="0" />
		<edge from-layer="1484" from-port="1" to-layer="1491" to-port="0" />
		<edge from-layer="1484" from-port="1" to-layer="1485" to-port="0" />
		<edge from-layer="1485" from-port="1" to-layer="1486" to-port="1" />
		<edge from-layer="1486" from-port="2" to-layer="1493" to-port="0" />
		<edge from-layer="1487" from-port="0" to-layer="1488" to-port="1" />
		<edge from-layer="1488" from-port="2" to-layer="1490" to-port="0" />
		<edge from-layer="1489" from-port="0" to-layer="1490" to-port="1" />
		<edge from-layer="1490" from-port="2" to-layer="1492" to-port="0" />
		<edge from-layer="1491" from-port="1" to-layer="1492" to-port="1" />
		<edge from-layer="1492" from-port="2" to-layer="1493" to-port="1" />
		<edge from-layer="1493" from-port="2" to-layer="1494" to-port="0" />
		<edge from-layer="1494" from-port="1" to-layer="1497" to-port="0" />
		<edge from-layer="1495" from-port="0" to-layer="1496" to-port="1" />
		<edge from-layer="1496" from-port="2" to-layer="1497" to-port="1" />
		<edge from-layer="1497" from-port="2" to-layer="1499" to-port="0" />
		<edge from-layer="1498" from-port="0" to-layer="1499" to-port="1" />
		<edge from-layer="1499" from-port="2" to-layer="1506" to-port="0" />
		<edge from-layer="1500" from-port="0" to-layer="1501" to-port="1" />
		<edge from-layer="1501" from-port="2" to-layer="1505" to-port="0" />
		<edge from-layer="1502" from-port="0" to-layer="1503" to-port="1" />
		<edge from-layer="1503" from-port="2" to-layer="1505" to-port="1" />
		<edge from-layer="1504" from-port="0" to-layer="1505" to-port="2" />
		<edge from-layer="1505" from-port="3" to-layer="1506" to-port="1" />
		<edge from-layer="1506" from-port="2" to-layer="1515" to-port="0" />
		<edge from-layer="1507" from-port="0" to-layer="1508" to-port="0" />
		<edge from-layer="1508" from-port="1" to-layer="1511" to-port="0" />
		<edge from-layer="1509" from-port="0" to-layer="1510" to-port="0" />
		<edge from-layer="1510" from-port="1" to-layer="1511" to-port="1" />
		<edge from-layer="1511" from-port="2" to-layer="1513" to-port="0" />
		<edge from-layer="1512" from-port="0" to-layer="1513" to-port="1" />
		<edge from-layer="1513" from-port="2" to-layer="1514" to-port="0" />
		<edge from-layer="1514" from-port="1" to-layer="1515" to-port="1" />
		<edge from-layer="1515" from-port="2" to-layer="1516" to-port="1" />
		<edge from-layer="1516" from-port="2" to-layer="1518" to-port="0" />
		<edge from-layer="1517" from-port="0" to-layer="1518" to-port="1" />
		<edge from-layer="1518" from-port="2" to-layer="1519" to-port="1" />
		<edge from-layer="1519" from-port="2" to-layer="1561" to-port="0" />
		<edge from-layer="1519" from-port="2" to-layer="1526" to-port="0" />
		<edge from-layer="1520" from-port="0" to-layer="1558" to-port="0" />
		<edge from-layer="1521" from-port="0" to-layer="1540" to-port="0" />
		<edge from-layer="1522" from-port="0" to-layer="1525" to-port="0" />
		<edge from-layer="1523" from-port="0" to-layer="1525" to-port="1" />
		<edge from-layer="1524" from-port="0" to-layer="1525" to-port="2" />
		<edge from-layer="1525" from-port="3" to-layer="1526" to-port="1" />
		<edge from-layer="1526" from-port="2" to-layer="1528" to-port="0" />
		<edge from-layer="1527" from-port="0" to-layer="1528" to-port="1" />
		<edge from-layer="1528" from-port="2" to-layer="1530" to-port="0" />
		<edge from-layer="1529" from-port="0" to-layer="1530" to-port="1" />
		<edge from-layer="1530" from-port="2" to-layer="1539" to-port="0" />
		<edge from-layer="1531" from-port="0" to-layer="1532" to-port="0" />
		<edge from-layer="1532" from-port="1" to-layer="1535" to-port="0" />
		<edge from-layer="1533" from-port="0" to-layer="1534" to-port="0" />
		<edge from-layer="1534" from-port="1" to-layer="1535" to-port="1" />
		<edge from-layer="1535" from-port="2" to-layer="1537" to-port="0" />
		<edge from-layer="1536" from-port="0" to-layer="1537" to-port="1" />
		<edge from-layer="1537" from-port="2" to-layer="1538" to-port="0" />
		<edge from-layer="1538" from-port="1" to-layer="1539" to-port="1" />
		<edge from-layer="1539" from-port="2" to-layer="1540" to-port="1" />
		<edge from-layer="1540" from-port="2" to-layer="1542" to-port="0" />
		<edge from-layer="1540" from-port="2" to-layer="1546" to-port="0" />
		<edge from-layer="1541" from-port="0" to-layer="1542" to-port="1" />
		<edge from-layer="1542" from-port="2" to-layer="1543" to-port="0" />
		<edge from-layer="1543" from-port="1" to-layer="1545" to-port="0" />
		<edge from-layer="1544" from-port="0" to-layer="1545" to-port="1" />
		<edge from-layer="1545" from-port="2" to-layer="1546" to-port="1" />
		<edge from-layer="1546" from-port="2" to-layer="1548" to-port="0" />
		<edge from-layer="1547" from-port="0" to-layer="1548" to-port="1" />
		<edge from-layer="1548" from-port="2" to-layer="1557" to-port="0" />
		<edge from-layer="1549" from-port="0" to-layer="1550" to-port="0" />
		<edge from-layer="1550" from-port="1" to-layer="1553" to-port="0" />
		<edge from-layer="1551" from-port="0" to-layer="1552" to-port="0" />
		<edge from-layer="1552" from-port="1" to-layer="1553" to-port="1" />
		<edge from-layer="1553" from-port="2" to-layer="1555" to-port="0" />
		<edge from-layer="1554" from-port="0" to-layer="1555" to-port="1" />
		<edge from-layer="1555" from-port="2" to-layer="1556" to-port="0" />
		<edge from-layer="1556" from-port="1" to-layer="1557" to-port="1" />
		<edge from-layer="1557" from-port="2" to-layer="1558" to-port="1" />
		<edge from-layer="1558" from-port="2" to-layer="1560" to-port="0" />
		<edge from-layer="1559" from-port="0" to-layer="1560" to-port="1" />
		<edge from-layer="1560" from-port="2" to-layer="1561" to-port="1" />
		<edge from-layer="1561" from-port="2" to-layer="1568" to-port="0" />
		<edge from-layer="1561" from-port="2" to-layer="1654" to-port="0" />
		<edge from-layer="1562" from-port="0" to-layer="1651" to-port="0" />
		<edge from-layer="1563" from-port="0" to-layer="1582" to-port="0" />
		<edge from-layer="1564" from-port="0" to-layer="1567" to-port="0" />
		<edge from-layer="1565" from-port="0" to-layer="1567" to-port="1" />
		<edge from-layer="1566" from-port="0" to-layer="1567" to-port="2" />
		<edge from-layer="1567" from-port="3" to-layer="1568" to-port="1" />
		<edge from-layer="1568" from-port="2" to-layer="1570" to-port="0" />
		<edge from-layer="1569" from-port="0" to-layer="1570" to-port="1" />
		<edge from-layer="1570" from-port="2" to-layer="1572" to-port="0" />
		<edge from-layer="1571" from-port="0" to-layer="1572" to-port="1" />
		<edge from-layer="1572" from-port="2" to-layer="1581" to-port="0" />
		<edge from-layer="1572" from-port="2" to-layer="1583" to-port="0" />
		<edge from-layer="1572" from-port="2" to-layer="1589" to-port="0" />
		<edge from-layer="1573" from-port="0" to-layer="1574" to-port="0" />
		<edge from-layer="1574" from-port="1" to-layer="1577" to-port="0" />
		<edge from-layer="1575" from-port="0" to-layer="1576" to-port="0" />
		<edge from-layer="1576" from-port="1" to-layer="1577" to-port="1" />
		<edge from-layer="1577" from-port="2" to-layer="1579" to-port="0" />
		<edge from-layer="1578" from-port="0" to-layer="1579" to-port="1" />
		<edge from-layer="1579" from-port="2" to-layer="1580" to-port="0" />
		<edge from-layer="1580" from-port="1" to-layer="1581" to-port="1" />
		<edge from-layer="1581" from-port="2" to-layer="1582" to-port="1" />
		<edge from-layer="1582" from-port="2" to-layer="1599" to-port="0" />
		<edge from-layer="1583" from-port="1" to-layer="1586" to-port="0" />
		<edge from-layer="1584" from-port="0" to-layer="1586" to-port="1" />
		<edge from-layer="1585" from-port="0" to-layer="1586" to-port="2" />
		<edge from-layer="1586" from-port="3" to-layer="1588" to-port="0" />
		<edge from-layer="1586" from-port="3" to-layer="1636" to-port="0" />
		<edge from-layer="1587" from-port="0" to-layer="1588" to-port="1" />
		<edge from-layer="1588" from-port="2" to-layer="1598" to-port="0" />
		<edge from-layer="1589" from-port="1" to-layer="1592" to-port="0" />
		<edge from-layer="1590" from-port="0" to-layer="1592" to-port="1" />
		<edge from-layer="1591" from-port="0" to-layer="1592" to-port="2" />
		<edge from-layer="1592" from-port="3" to-layer="1594" to-port="0" />
		<edge from-layer="1592" from-port="3" to-layer="1638" to-port="0" />
		<edge from-layer="1593" from-port="0" to-layer="1594" to-port="1" />
		<edge from-layer="1594" from-port="2" to-layer="1598" to-port="1" />
		<edge from-layer="1595" from-port="0" to-layer="1598" to-port="2" />
		<edge from-layer="1596" from-port="0" to-layer="1598" to-port="3" />
		<edge from-layer="1597" from-port="0" to-layer="1598" to-port="4" />
		<edge from-layer="1598" from-port="5" to-layer="1599" to-port="1" />
		<edge from-layer="1599" from-port="2" to-layer="1601" to-port="0" />
		<edge from-layer="1600" from-port="0" to-layer="1601" to-port="1" />
		<edge from-layer="1601" from-port="2" to-layer="1604" to-port="0" />
		<edge from-layer="1602" from-port="0" to-layer="1604" to-port="1" />
		<edge from-layer="1603" from-port="0" to-layer="1604" to-port="2" />
		<edge from-layer="1604" from-port="3" to-layer="1606" to-port="0" />
		<edge from-layer="1604" from-port="5" to-layer="1631" to-port="0" />
		<edge from-layer="1604" from-port="4" to-layer="1623" to-port="0" />
		<edge from-layer="1605" from-port="0" to-layer="1606" to-port="1" />
		<edge from-layer="1606" from-port="2" to-layer="1608" to-port="0" />
		<edge from-layer="1606" from-port="2" to-layer="1621" to-port="0" />
		<edge from-layer="1607" from-port="0" to-layer="1618" to-port="0" />
		<edge from-layer="1608" from-port="1" to-layer="1615" to-port="0" />
		<edge from-layer="1609" from-port="0" to-layer="1612" to-port="0" />
		<edge from-layer="1609" from-port="0" to-layer="1615" to-port="1" />
		<edge from-layer="1610" from-port="0" to-layer="1615" to-port="2" />
		<edge from-layer="1611" from-port="0" to-layer="1613" to-port="0" />
		<edge from-layer="1612" from-port="1" to-layer="1613" to-port="1" />
		<edge from-layer="1613" from-port="2" to-layer="1615" to-port="3" />
		<edge from-layer="1614" from-port="0" to-layer="1615" to-port="4" />
		<edge from-layer="1615" from-port="5" to-layer="1616" to-port="0" />
		<edge from-layer="1616" from-port="1" to-layer="1617" to-port="0" />
		<edge from-layer="1617" from-port="1" to-layer="1618" to-port="1" />
		<edge from-layer="1618" from-port="2" to-layer="1619" to-port="0" />
		<edge from-layer="1619" from-port="1" to-layer="1620" to-port="0" />
		<edge from-layer="1619" from-port="1" to-layer="1626" to-port="0" />
		<edge from-layer="1620" from-port="1" to-layer="1621" to-port="1" />
		<edge from-layer="1621" from-port="2" to-layer="1628" to-port="0" />
		<edge from-layer="1622" from-port="0" to-layer="1623" to-port="1" />
		<edge from-layer="1623" from-port="2" to-layer="1625" to-port="0" />
		<edge from-layer="1624" from-port="0" to-layer="1625" to-port="1" />
		<edge from-layer="1625" from-port="2" to-layer="1627" to-port="0" />
		<edge from-layer="1626" from-port="1" to-layer="1627" to-port="1" />
		<edge from-layer="1627" from-port="2" to-layer="1628" to-port="1" />
		<edge from-layer="1628" from-port="2" to-layer="1629" to-port="0" />
		<edge from-layer="1629" from-port="1" to-layer="1632" to-port="0" />
		<edge from-layer="1630" from-port="0" to-layer="1631" to-port="1" />
		<edge from-layer="1631" from-port="2" to-layer="1632" to-port="1" />
		<edge from-layer="1632" from-port="2" to-layer="1634" to-port="0" />
		<edge from-layer="1633" from-port="0" to-layer="1634" to-port="1" />
		<edge from-layer="1634" from-port="2" to-layer="1641" to-port="0" />
		<edge from-layer="1635" from-port="0" to-layer="1636" to-port="1" />
		<edge from-layer="1636" from-port="2" to-layer="1640" to-port="0" />
		<edge from-layer="1637" from-port="0" to-layer="1638" to-port="1" />
		<edge from-layer="1638" from-port="2" to-layer="1640" to-port="1" />
		<edge from-layer="1639" from-port="0" to-layer="1640" to-port="2" />
		<edge from-layer="1640" from-port="3" to-layer="1641" to-port="1" />
		<edge from-layer="1641" from-port="2" to-layer="1650" to-port="0" />
		<edge from-layer="1642" from-port="0" to-layer="1643" to-port="0" />
		<edge from-layer="1643" from-port="1" to-layer="1646" to-port="0" />
		<edge from-layer="1644" from-port="0" to-layer="1645" to-port="0" />
		<edge from-layer="1645" from-port="1" to-layer="1646" to-port="1" />
		<edge from-layer="1646" from-port="2" to-layer="1648" to-port="0" />
		<edge from-layer="1647" from-port="0" to-layer="1648" to-port="1" />
		<edge from-layer="1648" from-port="2" to-layer="1649" to-port="0" />
		<edge from-layer="1649" from-port="1" to-layer="1650" to-port="1" />
		<edge from-layer="1650" from-port="2" to-layer="1651" to-port="1" />
		<edge from-layer="1651" from-port="2" to-layer="1653" to-port="0" />
		<edge from-layer="1652" from-port="0" to-layer="1653" to-port="1" />
		<edge from-layer="1653" from-port="2" to-layer="1654" to-port="1" />
		<edge from-layer="1654" from-port="2" to-layer="1696" to-port="0" />
		<edge from-layer="1654" from-port="2" to-layer="1661" to-port="0" />
		<edge from-layer="1655" from-port="0" to-layer="1693" to-port="0" />
		<edge from-layer="1656" from-port="0" to-layer="1675" to-port="0" />
		<edge from-layer="1657" from-port="0" to-layer="1660" to-port="0" />
		<edge from-layer="1658" from-port="0" to-layer="1660" to-port="1" />
		<edge from-layer="1659" from-port="0" to-layer="1660" to-port="2" />
		<edge from-layer="1660" from-port="3" to-layer="1661" to-port="1" />
		<edge from-layer="1661" from-port="2" to-layer="1663" to-port="0" />
		<edge from-layer="1662" from-port="0" to-layer="1663" to-port="1" />
		<edge from-layer="1663" from-port="2" to-layer="1665" to-port="0" />
		<edge from-layer="1664" from-port="0" to-layer="1665" to-port="1" />
		<edge from-layer="1665" from-port="2" to-layer="1674" to-port="0" />
		<edge from-layer="1666" from-port="0" to-layer="1667" to-port="0" />
		<edge from-layer="1667" from-port="1" to-layer="1670" to-port="0" />
		<edge from-layer="1668" from-port="0" to-layer="1669" to-port="0" />
		<edge from-layer="1669" from-port="1" to-layer="1670" to-port="1" />
		<edge from-layer="1670" from-port="2" to-layer="1672" to-port="0" />
		<edge from-layer="1671" from-port="0" to-layer="1672" to-port="1" />
		<edge from-layer="1672" from-port="2" to-layer="1673" to-port="0" />
		<edge from-layer="1673" from-port="1" to-layer="1674" to-port="1" />
		<edge from-layer="1674" from-port="2" to-layer="1675" to-port="1" />
		<edge from-layer="1675" from-port="2" to-layer="1681" to-port="0" />
		<edge from-layer="1675" from-port="2" to-layer="1677" to-port="0" />
		<edge from-layer="1676" from-port="0" to-layer="1677" to-port="1" />
		<edge from-layer="1677" from-port="2" to-layer="1678" to-port="0" />
		<edge from-layer="1678" from-port="1" to-layer="1680" to-port="0" />
		<edge from-layer="1679" from-port="0" to-layer="1680" to-port="1" />
		<edge from-layer="1680" from-port="2" to-layer="1681" to-port="1" />
		<edge from-layer="1681" from-port="2" to-layer="1683" to-port="0" />
		<edge from-layer="1682" from-port="0" to-layer="1683" to-port="1" />
		<edge from-layer="1683" from-port="2" to-layer="1692" to-port="0" />
		<edge from-layer="1684" from-port="0" to-layer="1685" to-port="0" />
		<edge from-layer="1685" from-port="1" to-layer="1688" to-port="0" />
		<edge from-layer="1686" from-port="0" to-layer="1687" to-port="0" />
		<edge from-layer="1687" from-port="1" to-layer="1688" to-port="1" />
		<edge from-layer="1688" from-port="2" to-layer="1690" to-port="0" />
		<edge from-layer="1689" from-port="0" to-layer="1690" to-port="1" />
		<edge from-layer="1690" from-port="2" to-layer="1691" to-port="0" />
		<edge from-layer="1691" from-port="1" to-layer="1692" to-port="1" />
		<edge from-layer="1692" from-port="2" to-layer="1693" to-port="1" />
		<edge from-layer="1693" from-port="2" to-layer="1695" to-port="0" />
		<edge from-layer="1694" from-port="0" to-layer="1695" to-port="1" />
		<edge from-layer="1695" from-port="2" to-layer="1696" to-port="1" />
		<edge from-layer="1696" from-port="2" to-layer="1701" to-port="0" />
		<edge from-layer="1697" from-port="0" to-layer="1700" to-port="0" />
		<edge from-layer="1698" from-port="0" to-layer="1700" to-port="1" />
		<edge from-layer="1699" from-port="0" to-layer="1700" to-port="2" />
		<edge from-layer="1700" from-port="3" to-layer="1701" to-port="1" />
		<edge from-layer="1701" from-port="2" to-layer="1703" to-port="0" />
		<edge from-layer="1702" from-port="0" to-layer="1703" to-port="1" />
		<edge from-layer="1703" from-port="2" to-layer="1705" to-port="0" />
		<edge from-layer="1704" from-port="0" to-layer="1705" to-port="1" />
		<edge from-layer="1705" from-port="2" to-layer="1706" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<nncf>
			<friendly_names_were_updated value="True" />
			<version value="3.4.0" />
			<weight_compression>
				<advanced_parameters value="{'statistics_path': None, 'lora_adapter_rank': 256, 'group_size_fallback_mode': 'error', 'min_adjusted_group_size': 32, 'awq_params': {'subset_size': 32, 'percent_to_apply': 0.002, 'alpha_min': 0.0, 'alpha_max': 1.0, 'steps': 100, 'prefer_data_aware_scaling': True}, 'scale_estimation_params': {'subset_size': 64, 'initial_steps': 5, 'scale_steps': 5, 'weight_penalty': -1.0}, 'gptq_params': {'damp_percent': 0.1, 'block_size': 128, 'subset_size': 128}, 'lora_correction_params': {'adapter_rank': 8, 'num_iterations': 3, 'apply_regularization': True, 'subset_size': 128, 'use_int8_adapters': True}, 'backend_params': {}, 'codebook': None, 'adaptive_codebook_params': {'value_type': 'f8e4m3', 'across_blocks': False, 'num_elements': 16}}" />
				<all_layers value="False" />
				<awq value="False" />
				<backup_mode value="int8_asym" />
				<compression_format value="dequantize" />
				<gptq value="False" />
				<group_size value="-1" />
				<ignored_scope value="[]" />
				<lora_correction value="False" />
				<mode value="int8_asym" />
				<ratio value="1" />
				<scale_estimation value="False" />
				<sensitivity_metric value="weight_quantization_error" />
			</weight_compression>
		</nncf>
	</rt_info>
</net>
