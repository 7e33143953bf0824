// I2C bus 1 with a panel at 0x3C that logs what it is sent. i2c-stub will not do: it lacks I2C_RDWR.
// /sys/kernel/debug/oled holds each write as a 16-bit length and its bytes.
// oled_lit holds the milliseconds from the kernel's start until the panel was first switched on.
// A PiSugar 3 answers at 0x57 once 1 is written to /sys/kernel/debug/battery, and tells the console if it cuts its output.
#include <linux/debugfs.h>
#include <linux/i2c.h>
#include <linux/module.h>

static u8 log_bytes[4 << 20];
static struct debugfs_blob_wrapper log_file = { .data = log_bytes };

static u64 lit;

static bool battery;
static u8 registers[256] = { [0x00] = 3, [0x01] = 0x0f, [0x02] = 0x24, [0x22] = 0x0e, [0x23] = 0xd8 }, pointer;

static void tell_the_battery(struct i2c_msg *message)
{
	if (message->flags & I2C_M_RD) {
		message->buf[0] = registers[pointer];
		return;
	}
	pointer = message->buf[0];
	if (message->len == 2 && (pointer == 0x0b || registers[0x0b] == 0x29)) // write protection
		registers[pointer] = message->buf[1];
	if (pointer == 0x02 && !(registers[0x02] & 0x20))
		pr_emerg("battery: output cut\n");
}

static int transfer(struct i2c_adapter *adapter, struct i2c_msg *messages, int count)
{
	for (struct i2c_msg *message = messages; message < messages + count; message++) {
		if (battery && message->addr == 0x57 && message->len) {
			tell_the_battery(message);
			continue;
		}
		if (message->addr != 0x3c || message->flags & I2C_M_RD)
			return -EREMOTEIO;
		if (log_file.size + 2 + message->len > sizeof log_bytes)
			return -ENOSPC;
		if (!lit && message->len == 2 && message->buf[0] == 0 && message->buf[1] == 0xaf)
			lit = ktime_to_ms(ktime_get_boottime());
		memcpy(log_bytes + log_file.size, &message->len, 2);
		memcpy(log_bytes + log_file.size + 2, message->buf, message->len);
		log_file.size += 2 + message->len;
	}
	return count;
}

static u32 abilities(struct i2c_adapter *adapter)
{
	return I2C_FUNC_I2C | I2C_FUNC_SMBUS_EMUL;
}

static const struct i2c_algorithm algorithm = { .master_xfer = transfer, .functionality = abilities };
static struct i2c_adapter bus = { .owner = THIS_MODULE, .algo = &algorithm, .nr = 1, .name = "fake-oled" };

static int __init start(void)
{
	debugfs_create_blob("oled", 0400, NULL, &log_file);
	debugfs_create_u64("oled_lit", 0400, NULL, &lit);
	debugfs_create_bool("battery", 0600, NULL, &battery);
	return i2c_add_numbered_adapter(&bus);
}
module_init(start);
MODULE_LICENSE("GPL"); // the kernel lends debugfs to no other
