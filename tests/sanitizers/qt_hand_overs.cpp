// Qt is not instrumented and orders its threads with futexes, so the thread sanitizer takes whatever passes through its
// queues for a race. These stand in front of Qt's own functions, and tell it of the order that they keep.

#include <QCoreApplication>
#include <QEvent>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

static_assert(QT_VERSION < QT_VERSION_CHECK(6, 5, 0), "later releases give these functions other parameters");

namespace {

char posted = 0;
char started = 0;
char finished = 0;

template <typename Function>
Function* qtsOwn(const char* symbol) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

bool beforeEachEvent(void** receiverEventAndResult) {
    if (static_cast<QEvent*>(receiverEventAndResult[1])->type() == QEvent::MetaCall) {
        __tsan_acquire(&posted);
    }
    return false;
}

const bool watchingEvents = QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEachEvent);

class OrderedJob final : public QRunnable {
public:
    explicit OrderedJob(std::function<void()> job) : job_(std::move(job)) {}

    void run() override {
        __tsan_acquire(&started);
        job_();
        job_ = nullptr;
        __tsan_release(&finished);
    }

private:
    std::function<void()> job_;
};

} // namespace

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* result) {
    __tsan_release(&posted);
    return qtsOwn<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, slot, type, result);
}

void QThreadPool::start(std::function<void()> job, int priority) {
    auto* ordered = new OrderedJob(std::move(job));
    __tsan_release(&started);
    start(ordered, priority);
}

bool QThreadPool::waitForDone(int milliseconds) {
    const bool done = qtsOwn<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, milliseconds);
    __tsan_acquire(&finished);
    return done;
}
